#include "platform/buttons.h"

#include "core/memory.h"

// The names that SDL spells differently, or does not have.
static const struct {
    const char *name;
    Button button;
    const char *prompt;
} special[] = {
    {"enter", SDL_SCANCODE_RETURN, "Enter"},
    {"escape", SDL_SCANCODE_ESCAPE, "Esc"},
    {"backquote", SDL_SCANCODE_GRAVE, NULL},
    {"minus", SDL_SCANCODE_MINUS, NULL},
    {"equals", SDL_SCANCODE_EQUALS, NULL},
    {"left_bracket", SDL_SCANCODE_LEFTBRACKET, NULL},
    {"right_bracket", SDL_SCANCODE_RIGHTBRACKET, NULL},
    {"backslash", SDL_SCANCODE_BACKSLASH, NULL},
    {"semicolon", SDL_SCANCODE_SEMICOLON, NULL},
    {"apostrophe", SDL_SCANCODE_APOSTROPHE, NULL},
    {"comma", SDL_SCANCODE_COMMA, NULL},
    {"period", SDL_SCANCODE_PERIOD, NULL},
    {"slash", SDL_SCANCODE_SLASH, NULL},
    {"caps_lock", SDL_SCANCODE_CAPSLOCK, NULL},
    {"page_up", SDL_SCANCODE_PAGEUP, "PgUp"},
    {"page_down", SDL_SCANCODE_PAGEDOWN, "PgDn"},
    {"left_shift", SDL_SCANCODE_LSHIFT, "Shift"},
    {"right_shift", SDL_SCANCODE_RSHIFT, NULL},
    {"left_ctrl", SDL_SCANCODE_LCTRL, "Ctrl"},
    {"right_ctrl", SDL_SCANCODE_RCTRL, NULL},
    {"left_alt", SDL_SCANCODE_LALT, "Alt"},
    {"right_alt", SDL_SCANCODE_RALT, NULL},
    {"mouse_left", FIRST_MOUSE_BUTTON + SDL_BUTTON_LEFT, "Left click"},
    {"mouse_middle", FIRST_MOUSE_BUTTON + SDL_BUTTON_MIDDLE, "Middle click"},
    {"mouse_right", FIRST_MOUSE_BUTTON + SDL_BUTTON_RIGHT, "Right click"},
    {"mouse_4", FIRST_MOUSE_BUTTON + SDL_BUTTON_X1, "Mouse 4"},
    {"mouse_5", FIRST_MOUSE_BUTTON + SDL_BUTTON_X2, "Mouse 5"},
    {"pad_a", FIRST_PAD_BUTTON + SDL_CONTROLLER_BUTTON_A, "Pad A"},
    {"pad_b", FIRST_PAD_BUTTON + SDL_CONTROLLER_BUTTON_B, "Pad B"},
    {"pad_x", FIRST_PAD_BUTTON + SDL_CONTROLLER_BUTTON_X, "Pad X"},
    {"pad_y", FIRST_PAD_BUTTON + SDL_CONTROLLER_BUTTON_Y, "Pad Y"},
    {"pad_back", FIRST_PAD_BUTTON + SDL_CONTROLLER_BUTTON_BACK, "Pad Back"},
    {"pad_left_stick", FIRST_PAD_BUTTON + SDL_CONTROLLER_BUTTON_LEFTSTICK, "L3"},
    {"pad_right_stick", FIRST_PAD_BUTTON + SDL_CONTROLLER_BUTTON_RIGHTSTICK, "R3"},
    {"pad_left_bumper", FIRST_PAD_BUTTON + SDL_CONTROLLER_BUTTON_LEFTSHOULDER, "LB"},
    {"pad_right_bumper", FIRST_PAD_BUTTON + SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, "RB"},
    {"pad_up", FIRST_PAD_BUTTON + SDL_CONTROLLER_BUTTON_DPAD_UP, "Pad Up"},
    {"pad_down", FIRST_PAD_BUTTON + SDL_CONTROLLER_BUTTON_DPAD_DOWN, "Pad Down"},
    {"pad_left", FIRST_PAD_BUTTON + SDL_CONTROLLER_BUTTON_DPAD_LEFT, "Pad Left"},
    {"pad_right", FIRST_PAD_BUTTON + SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "Pad Right"},
    {"pad_left_trigger", PAD_LEFT_TRIGGER, "LT"},
    {"pad_right_trigger", PAD_RIGHT_TRIGGER, "RT"},
    {"stick_up", STICK_UP, "Stick Up"},
    {"stick_down", STICK_DOWN, "Stick Down"},
    {"stick_left", STICK_LEFT, "Stick Left"},
    {"stick_right", STICK_RIGHT, "Stick Right"},
};

Button button_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(special); i++)
        if (name_equal(special[i].name, name))
            return special[i].button;
    return (Button)SDL_GetScancodeFromName(name);
}

bool button_is_bound(const KeySettings *keys, Button button, Action action)
{
    const ChoiceList *bound = &keys->bound[action];
    for (int i = 0; i < bound->count; i++)
        if (button_named(key_names[bound->choices[i]]) == button)
            return true;
    return false;
}

ActionSet button_actions(const KeySettings *keys, Button button)
{
    ActionSet actions = 0;
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (button_is_bound(keys, button, action))
            actions |= ACTION_BIT(action);
    const ActionSet fighting =
        actions & ~(FIGHTING_ACTIONS | PEACEFUL_ACTIONS) ? 0 : actions & FIGHTING_ACTIONS;
    actions &= ~FIGHTING_ACTIONS;
    const ActionSet older = actions & ~LATER_ACTIONS;
    if (older && (button < FIRST_PAD_BUTTON || older & ~IDLE_ACTIONS))
        return older | fighting;
    return actions & ACTION_BIT(ACTION_JOURNAL) ? ACTION_BIT(ACTION_JOURNAL) : actions | fighting;
}

bool button_confirms(Button button)
{
    return button == SDL_SCANCODE_RETURN || button == SDL_SCANCODE_KP_ENTER ||
           button == PAD_BUTTON(A);
}

bool button_cancels(Button button)
{
    return button == SDL_SCANCODE_ESCAPE || button == PAD_BUTTON(B);
}

int button_key(Button button)
{
    for (int key = 0; key_names[key]; key++)
        if (button_named(key_names[key]) == button)
            return key;
    return -1;
}

const char *button_label(Button button)
{
    for (int i = 0; i < COUNT_OF(special); i++)
        if (special[i].button == button && special[i].prompt)
            return special[i].prompt;
    if (button >= FIRST_MOUSE_BUTTON)
        return button == PAD_BUTTON(START) ? "Start" : "?";
    const char *on_layout = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)button));
    return on_layout[0] ? on_layout : SDL_GetScancodeName((SDL_Scancode)button);
}

// An action's first button, of those numbered `least` and up, that does it; or NO_BUTTON.
static Button first_button(const KeySettings *keys, Action action, Button least)
{
    const ChoiceList *bound = &keys->bound[action];
    for (int i = 0; i < bound->count; i++) {
        const Button button = button_named(key_names[bound->choices[i]]);
        if (button >= least && (!(LATER_ACTIONS & ACTION_BIT(action)) ||
                                button_actions(keys, button) & ACTION_BIT(action)))
            return button;
    }
    return NO_BUTTON;
}

// The build menu has no button of its own on a pad, and is opened by the one that turns a piece.
Button button_for(const KeySettings *keys, Action action, bool on_pad)
{
    Button button = on_pad ? first_button(keys, action, FIRST_PAD_BUTTON) : NO_BUTTON;
    if (on_pad && button == NO_BUTTON && action == ACTION_BUILD)
        button = first_button(keys, ACTION_ROTATE, FIRST_PAD_BUTTON);
    return button == NO_BUTTON ? first_button(keys, action, NO_BUTTON) : button;
}

const char *button_prompt(const KeySettings *keys, Action action)
{
    const Button button = button_for(keys, action, false);
    return button == NO_BUTTON ? "(no key)" : button_label(button);
}
