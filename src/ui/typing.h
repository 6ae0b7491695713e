// The keys, the clipboard and the input method of a line that is being typed, and its look in a
// well.
#pragma once

#include <SDL.h>

#include "ui/canvas.h"
#include "ui/line_edit.h"

// Takes typed text, as far as the line stays within `most` bytes, and the keys that edit it. Only
// the first line of the clipboard is pasted.
void typing_handle(LineEdit *edit, const SDL_Event *event, int most);

// True for a key that has gone down and is not the input method's own.
bool typing_has_key(const LineEdit *edit, const SDL_Event *event);

// The letter that is pressed with Ctrl, or else 0. It goes by position on a layout with no Latin
// letters.
SDL_Keycode typing_shortcut(SDL_Keysym key);

bool typing_pastes(SDL_Keysym key);

// Tells the input method where to show its candidates.
void typing_place_candidates(const Canvas *canvas, Box caret);

typedef struct TypingLook {
    const char *when_empty;
    bool has_focus, is_masked;
} TypingLook;

// A line that is wider than the well slides left to keep the caret in view.
void typing_draw(Canvas *canvas, Box well, const LineEdit *edit, TypingLook look);
