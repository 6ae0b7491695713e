// Keys and mouse buttons as one range of numbers, and the actions that the config binds them to.
// Keys go by position, so WASD is the same four on every layout.
#pragma once

#include <SDL.h>

#include "config/tunables.h"

// A scancode, or FIRST_MOUSE_BUTTON plus SDL's number for a mouse button.
typedef int Button;
enum {
    NO_BUTTON = 0,
    FIRST_MOUSE_BUTTON = SDL_NUM_SCANCODES,
    BUTTON_COUNT = FIRST_MOUSE_BUTTON + 8
};

// The button that an event presses or releases, or NO_BUTTON.
Button button_of_event(const SDL_Event *event);

// The button that one of `key_names` stands for.
Button button_named(const char *name);

bool button_is_bound(const KeySettings *keys, Button button, Action action);

// What to call an action's first button in a prompt, on this keyboard's layout.
const char *button_prompt(const KeySettings *keys, Action action);
