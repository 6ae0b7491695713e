// One line of text being typed, with the lines typed before it. Needs no window.
#pragma once

#include "core/os.h"

// All zero is empty.
typedef struct LineEdit {
    Text text;
    int cursor;       // in bytes, and always between characters
    bool is_selected; // all of it, so that the next change replaces it
    Text composing;   // by an input method, and not yet part of the line
    Strings history;
    int steps_back; // into the history; 0 is the line being typed
    Text draft;     // that line, while an older one is shown
} LineEdit;

void line_edit_free(LineEdit *edit);

// Inserts at the cursor as much as fits in a line.
void line_edit_insert(LineEdit *edit, const char *text);

// Replaces the line with one that is selected.
void line_edit_offer(LineEdit *edit, const char *text);

// Where the cursor would be one character, or one word, to the left (-1) or the right (1).
int line_edit_step(const LineEdit *edit, int direction, bool by_word);

// Removes what lies between the cursor and an offset.
void line_edit_erase_to(LineEdit *edit, int offset);

// Shows an older (1) or a newer (-1) line.
void line_edit_recall(LineEdit *edit, int direction);

// Adds the line to the history and clears it. The result is released with free().
char *line_edit_submit(LineEdit *edit);

// The history is kept between runs in a file, a line each. One that cannot be read is an empty one.
void line_edit_read_history(LineEdit *edit, const char *path);
bool line_edit_write_history(const LineEdit *edit, const char *path, Error *error);
