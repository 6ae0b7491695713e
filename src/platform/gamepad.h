// A gamepad, made to look like keys: its buttons, its triggers and the four ways of its left stick
// come out as key events whose scancode is their Button. Start is Escape.
#pragma once

#include "core/maths.h"
#include "platform/buttons.h"

// All zero is none.
typedef struct Gamepad {
    SDL_GameController *controller;
    bool down[BUTTON_COUNT - FIRST_PAD_BUTTON];
} Gamepad;

// From then on, pads are taken up as they are plugged in.
void gamepad_start(void);
void gamepad_stop(Gamepad *pad);

// Keeps up with an event from SDL, and puts the key events that come of it in SDL's queue.
void gamepad_handle(Gamepad *pad, const SDL_Event *event);

// How far a stick is pushed right and down, from -1 to 1, and gently near the middle.
Vec2 gamepad_stick(const Gamepad *pad, bool right);
