// When the keys type. Text input is on only while something takes text, so that an input method
// leaves play alone; and the key that opens the console, the chat or a search types nothing.
#pragma once

#include "app/window/input_state.h"

void text_input_start(Input *input);
void text_input_stop(Input *input);

// Before a frame's events are read, since switching it off drops the text that is still queued.
void text_input_follow_focus(const Input *input);

typedef enum TextVerdict { TEXT_PASSES, TEXT_IS_DROPPED, TEXT_CLOSES_CONSOLE } TextVerdict;

// Must see every event.
TextVerdict text_input_judge(Input *input, const InputEvent *event);
