// The bars of the HUD.
#pragma once

#include "ui/draw/canvas.h"

// With a dark rim round the box. `share` is from 0 to 1.
void bar_draw(Canvas *canvas, Box box, Hue colour, float share, float opacity);

// What a bar has lately lost, which stays for a moment and then drains. All zero is none.
typedef struct Chip {
    float share, last; // its own far end, and the bar's
    float wait;        // seconds until it drains
} Chip;

// Moves it on by so many seconds, and draws it on the empty part of a bar that has been drawn.
void bar_draw_chip(Canvas *canvas, Box box, Chip *chip, float share, float seconds, float opacity);
