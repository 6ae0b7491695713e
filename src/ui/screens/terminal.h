// The console as the player sees it: a panel that drops down, with scrollback and a line to type
// in.
#pragma once

#include "console/console.h"
#include "platform/input_event.h"
#include "ui/draw/canvas.h"
#include "ui/widgets/line_edit.h"

typedef struct TerminalLine {
    char *text;
    uint32_t colour;
    bool begins_reply;
} TerminalLine;

// All zero is closed and empty.
typedef struct Terminal {
    ARRAY(TerminalLine) lines;
    int scroll; // lines hidden below the bottom
    int fresh;  // lines printed since it opened, or since the last was typed
    float drop; // from 0 when closed to 1 when open
    LineEdit edit;
    Strings submitted; // lines for the application to take and run
} Terminal;

void terminal_free(Terminal *terminal);

// Adds text, which may have several lines, to the scrollback.
void terminal_print(Terminal *terminal, const char *text, uint32_t colour);

// Takes a key, typed text or the mouse wheel.
void terminal_handle(Terminal *terminal, const Console *console, const InputEvent *event);

// Slides towards open or closed by `seconds` of real time, and draws whatever shows.
void terminal_draw(Terminal *terminal, Canvas *canvas, bool open, float seconds);
