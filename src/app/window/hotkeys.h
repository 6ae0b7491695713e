// The keys that open and close screens, or work on any of them, before what has the focus sees
// them.
#pragma once

#include "app/window/input_state.h"

// Takes a button that has gone down. True if it was one of these.
bool hotkeys_handle(Input *input, const InputEvent *event, Requests *requests);
