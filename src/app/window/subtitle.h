// What a script has said with `say`, across the lower part of the screen until it says otherwise.
#pragma once

#include "ui/widgets/icons.h"

// All zero is silent.
typedef struct Subtitle {
    char words[TEXT_SIZE]; // as in a hint, an action in braces stands for its key
    float age;             // seconds
} Subtitle;

// Where the words have {on_foot} in them, what is before it is for photo mode, and the rest for
// play.
Subtitle subtitle_for(const Subtitle *said, bool is_flying);

// In the middle of the room, and down to its foot. `brain_file`, which may be null, is for {brain}.
void subtitle_draw(const Subtitle *subtitle, const UiContext *ui, Box room, const char *brain_file);

// Where that would begin, or the window's foot if it is silent.
float subtitle_top(const Subtitle *subtitle, const UiContext *ui, Box room, const char *brain_file);
