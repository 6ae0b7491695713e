// Keys, mouse buttons and a gamepad's controls as one range of numbers, and the actions that the
// config binds them to. Keys go by position, so WASD is the same four on every layout.
#pragma once

#include <SDL.h>

#include "config/tunables.h"

// A scancode, FIRST_MOUSE_BUTTON plus SDL's number for a mouse button, or one of the pad's.
typedef int Button;
enum {
    NO_BUTTON = 0,
    FIRST_MOUSE_BUTTON = SDL_NUM_SCANCODES,
    FIRST_PAD_BUTTON = FIRST_MOUSE_BUTTON + 8, // plus SDL's number for it
    PAD_LEFT_TRIGGER = FIRST_PAD_BUTTON + SDL_CONTROLLER_BUTTON_MAX,
    PAD_RIGHT_TRIGGER,
    STICK_LEFT,
    STICK_RIGHT,
    STICK_UP,
    STICK_DOWN,
    BUTTON_COUNT,
};

#define PAD_BUTTON(NAME) (FIRST_PAD_BUTTON + SDL_CONTROLLER_BUTTON_##NAME)
#define MOUSE_BUTTON(NAME) (FIRST_MOUSE_BUTTON + SDL_BUTTON_##NAME)

typedef uint64_t ActionSet;
#define ACTION_BIT(action) ((ActionSet)1 << (action))

// A pad's button may have one of each: the first for building from the menu, the second otherwise.
#define BUILDING_ACTIONS (ACTION_BIT(ACTION_PICK) | ACTION_BIT(ACTION_UNDO))
#define IDLE_ACTIONS (ACTION_BIT(ACTION_FLY) | ACTION_BIT(ACTION_DROP))

// These came after the first release, so a player may have given their keys to something else.
#define LATER_ACTIONS (ACTION_BIT(ACTION_JOURNAL) | ACTION_BIT(ACTION_BUILD) | BUILDING_ACTIONS)

// So did these, but they may share a button with what is not done in a fight.
#define FIGHTING_ACTIONS                                                                           \
    (ACTION_BIT(ACTION_HEAVY) | ACTION_BIT(ACTION_BLOCK) | ACTION_BIT(ACTION_DODGE))
#define PEACEFUL_ACTIONS                                                                           \
    (ACTION_BIT(ACTION_USE) | ACTION_BIT(ACTION_ROTATE) | ACTION_BIT(ACTION_PICK))

static inline bool button_is_mouse(Button button)
{
    return button >= FIRST_MOUSE_BUTTON && button < FIRST_PAD_BUTTON;
}

// The button that one of `key_names` stands for.
Button button_named(const char *name);

// The reverse: an index into `key_names`, or -1 if it has no name.
int button_key(Button button);

bool button_is_bound(const KeySettings *keys, Button button, Action action);

// The actions that it is bound to, less any of LATER_ACTIONS that an older one keeps it from.
ActionSet button_actions(const KeySettings *keys, Button button);

// Enter or a pad's A; and Esc or its B.
bool button_confirms(Button button);
bool button_cancels(Button button);

// An action's first button, or its first on a pad if it has one there; or NO_BUTTON.
Button button_for(const KeySettings *keys, Action action, bool on_pad);

// What to call an action's first button in words, on this keyboard's layout. It lasts only until
// the next is asked for.
const char *button_prompt(const KeySettings *keys, Action action);

// The same for any button.
const char *button_label(Button button);
