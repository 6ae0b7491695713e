#include "ui/widgets/context.h"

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

Title ui_key(const UiContext *ui, Action action)
{
    return action_cap(config_keys(ui->world->config), action, ui->uses_pad);
}

Cap ui_cap(const UiContext *ui, Button key, Button on_pad)
{
    return cap_of(ui->uses_pad ? on_pad : key);
}
