// Sends each of the window's events to whoever has the focus, unless it is a hotkey. In play that
// is player_input.h, which has the session give the world an order.
//
// Events are used, not the keyboard's state, so that a tap shorter than a frame counts.
#pragma once

#include "app/window/input_state.h"

// The Input must stay where it is until it is stopped.
void input_start(Input *input, Screens *screens, Display *display);
void input_stop(Input *input);

// Each frame's events are handled between these two.
void input_begin_frame(Input *input);
void input_end_frame(Input *input, float seconds, Requests *requests);

// Handles one event. False if there was none.
bool input_take(Input *input, Requests *requests);
