// The parts that every themed screen is put together from: panels of wood, sheets of parchment,
// plaques of stone, runes, and the glow of what is chosen.
#pragma once

#include "ui/draw/canvas.h"

// From a panel's edge to what it holds.
#define PANEL_INSET 22.0f

// Boards in a carved frame.
void skin_panel(Canvas *canvas, Box box);

// Parchment. What follows is drawn in its inks, until skin_end_sheet.
void skin_begin_sheet(Canvas *canvas, Box box);
void skin_end_sheet(Canvas *canvas);

// A title cut in stone between two runes, with its middle at the point.
void skin_plaque(Canvas *canvas, Face face, Vec2 middle, const char *title);

// A line with so many runes at its middle.
void skin_rule(Canvas *canvas, Vec2 middle, float width, int runes, Colour colour);

// A strip that fades out at its ends, between two lines.
void skin_band(Canvas *canvas, Box box, Colour fill, Colour lines);

// A dark one behind a title, between two rules, of which the upper has so many runes.
void skin_title_band(Canvas *canvas, Box box, float shade, int runes, Colour rules);

// Marks what is chosen, or pointed at.
void skin_glow(Canvas *canvas, Box box);

void skin_button(Canvas *canvas, Box box, const char *label, bool is_lit);
void skin_tab(Canvas *canvas, Box box, bool is_open, bool is_lit);

// The strip behind a row of a list.
void skin_row(Canvas *canvas, Box box, bool is_lit);

// Where text is typed, and the caret in it.
void skin_well(Canvas *canvas, Box box, bool is_typing);
void skin_caret(Canvas *canvas, Box well, float x);

void skin_scrollbar(Canvas *canvas, Box trough, int count, int shown, int first);

// One line of text in the middle of a box's height, cut to its width.
void skin_write(Canvas *canvas, Pen pen, Box box, const char *text);
