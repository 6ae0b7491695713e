// The keys that open and close screens, or work on any of them, before what has the focus sees
// them.
#pragma once

#include "app/window/input_state.h"

// True if the event was the press of one of these. None works while a name or the chat is typed.
bool hotkeys_handle(Input *input, const InputEvent *event, Requests *requests);
