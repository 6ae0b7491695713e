#include "ui/context.h"

static bool is_on_pad(const KeySettings *keys, Action action)
{
    return button_for(keys, action, true) >= FIRST_PAD_BUTTON;
}

Title action_cap(const KeySettings *keys, Action action, bool uses_pad)
{
    if (!uses_pad || (action != ACTION_HEAVY && action != ACTION_DODGE) || is_on_pad(keys, action))
        return title_of(cap_of(button_for(keys, action, uses_pad)).text);
    // A pad has no buttons to spare for these, which are done from a block.
    const Action second = action == ACTION_HEAVY ? ACTION_ATTACK : ACTION_JUMP;
    return title_format("%s+%s", cap_of(button_for(keys, ACTION_BLOCK, true)).text,
                        cap_of(button_for(keys, second, true)).text);
}

Title easel_key(const Easel *easel, Action action)
{
    return action_cap(config_keys(easel->world->config), action, easel->uses_pad);
}

Cap easel_cap(const Easel *easel, Button key, Button on_pad)
{
    return cap_of(easel->uses_pad ? on_pad : key);
}
