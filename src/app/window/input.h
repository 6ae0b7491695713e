// Sends each of the window's events to whoever has the focus, and takes the keys that move it.
//
// Events are used, not the keyboard's state, so that a tap shorter than a frame counts.
#pragma once

#include "app/window/display.h"
#include "app/window/screens.h"
#include "platform/gamepad.h"

typedef struct Input {
    Screens *screens;
    Display *display;
    Gamepad pad;
    Vec2 turn;         // degrees to the right and down, so far in this frame
    float unturned;    // seconds since the player last turned the view
    bool shifted;      // as of the event being handled
    bool closing;      // the window has been asked to, and SDL's quit event is about to follow
    bool swallow_text; // the key that opens the console, the chat or a search must not type

    // Locking the cursor reports one jump, so motion counts only once the focus has stood for a
    // whole frame. Both are values of Screens.focus_changes.
    int focus_at_frame_start, settled_focus;
} Input;

// The Input must stay where it is until it is stopped.
void input_start(Input *input, Screens *screens, Display *display);
void input_stop(Input *input);

// Each frame's events are handled between these two.
void input_begin_frame(Input *input);
void input_end_frame(Input *input, float seconds);

void input_handle(Input *input, const SDL_Event *event, Requests *requests);
