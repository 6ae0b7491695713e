// What the parts of the window's input share.
#pragma once

#include "app/window/display.h"
#include "app/window/screens.h"
#include "platform/devices.h"

typedef struct TextInput {
    bool is_muted;      // until the key that has just gone down is up
    double muted_until; // and then, by clock_seconds
    bool has_had_press; // since a key was last released
} TextInput;

typedef struct Input {
    Screens *screens;
    Display *display;
    Devices devices;
    Vec2 turn;        // degrees to the right and down, so far in this frame
    float since_turn; // seconds since the player last turned the view
    TextInput text;

    // The mouse's motion counts only once the focus has stood for a whole frame. Both are values of
    // Screens.focus_changes.
    int focus_at_frame_start, settled_focus;
} Input;

static inline const KeySettings *input_keys(const Input *input)
{
    return config_keys(input->screens->session->game->world->config);
}

static inline bool input_is_bound(const Input *input, Button button, Action action)
{
    return button_is_bound(input_keys(input), button, action);
}

static inline bool input_is_shared(const Input *input)
{
    return net_is_shared(&input->screens->session->console->net);
}
