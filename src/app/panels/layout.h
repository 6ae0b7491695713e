// What the panels and the menus' pages have in common: a frame with a title, a list that scrolls,
// and a stack of buttons.
#pragma once

#include "ui/widgets/gui.h"

#define BUTTON_HEIGHT 44.0f
#define LABEL_WIDTH 200.0f // of a field

enum { ROWS_SHOWN = 11 }; // of a list, at most

// Draws a page's frame and title, and returns the room for its list.
Box layout_page(Canvas *canvas, const char *title);

// The same for one with no tabs, which is only as tall as so many rows.
Box layout_short_page(Canvas *canvas, const char *title, int rows);

// Lays parchment under that room, and under a line of help below it. End it with skin_end_sheet.
void layout_begin_sheet(Canvas *canvas, Box room);

// Where the button goes that does what a page is for.
Box layout_main_button(Box room);

// Words at the foot of the sheet, from that height down.
void layout_note(Canvas *canvas, Box room, float top, const char *words);

// The same for what has gone wrong.
void layout_error(Canvas *canvas, Box room, float top, const Error *error);

// Draws the scroll bar of a list of so many rows, and moves `first_row` by it.
void layout_scroll(Gui *gui, Box room, int count, int *first_row);

// The box of the row that is so many below the first in view. False if it is out of view.
bool layout_row(Box room, int place, Box *row);

// A button that moves the box down for the next. True when it is clicked.
bool layout_stacked_button(Gui *gui, Box *box, const char *label);

// Each cuts a strip off the room that is left, with a gap between the two.
Box layout_take_top(Box *room, float height, float gap);
Box layout_take_bottom(Box *room, float height, float gap);
