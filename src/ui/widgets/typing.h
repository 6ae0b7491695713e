// The keys, the clipboard and the input method of a line that is being typed, and its look in a
// well.
#pragma once

#include "platform/input_event.h"
#include "ui/draw/canvas.h"
#include "ui/widgets/line_edit.h"

typedef struct TypingRules {
    int most;                              // bytes in the line
    bool (*allows)(const char *character); // null for all
    bool only_at_end;                      // for a short line that is drawn with no cursor in it
} TypingRules;

// Takes typed text, and the keys that edit it. Only the first line of the clipboard is pasted.
void typing_handle(LineEdit *edit, const InputEvent *event, TypingRules rules);

// The key or pad's button that has gone down, unless it is the input method's own; or NO_BUTTON.
Button typing_key(const LineEdit *edit, const InputEvent *event);

// The letter that is pressed with Ctrl, or else 0. It goes by position on a layout with no Latin
// letters.
SDL_Keycode typing_shortcut(const InputEvent *event);

bool typing_pastes(const InputEvent *event);

// Tells the input method where to show its candidates.
void typing_place_candidates(const Canvas *canvas, Box caret);

typedef struct TypingLook {
    const char *when_empty; // or null
    bool has_focus, is_masked;
} TypingLook;

// A line that is wider than the well slides left to keep the caret in view.
void typing_draw(Canvas *canvas, Box well, const LineEdit *edit, TypingLook look);
