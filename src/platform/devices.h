// The keyboard, the mouse and the gamepads, as one stream of InputEvents.
#pragma once

#include "platform/gamepad.h"

// All zero is ready.
typedef struct Devices {
    Gamepads pads;
    InputEvents waiting;
    int taken;        // of those
    Uint16 modifiers; // as of the last key
    bool is_closing;  // the window has been asked to, and SDL's quit event is about to follow
} Devices;

// From then on, pads are taken up as they are plugged in.
void devices_start(Devices *devices);
void devices_stop(Devices *devices);

// False when there is no more for now.
bool devices_next(Devices *devices, InputEvent *event);
