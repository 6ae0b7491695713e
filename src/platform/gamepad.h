// Gamepads. All are listened to, and the one that was used last is the player's. Its triggers and
// the four ways of its left stick are buttons like the rest, and its Start is Esc.
#pragma once

#include "platform/input_event.h"

// All zero is none.
typedef struct Gamepads {
    SDL_GameController *in_use;
    bool down[BUTTON_COUNT - FIRST_PAD_BUTTON];
} Gamepads;

// Keeps up with an event from SDL, and adds the presses and releases that come of it.
void gamepads_translate(Gamepads *pads, const SDL_Event *event, InputEvents *events);

typedef enum Stick { LEFT_STICK, RIGHT_STICK } Stick;

// How far it is pushed right and down, from -1 to 1, and gently near the middle.
Vec2 gamepads_stick(const Gamepads *pads, Stick stick);
