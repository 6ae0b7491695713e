// The curved arrows of the diagrams.
#pragma once

#include "ui/draw/canvas.h"

#define ARROW_HEAD 7.0f

// Where an arrow meets the side of a box, and the way out from there: -1 for left, 1 for right.
typedef struct Port {
    Vec2 place;
    float outwards;
} Port;

// It leaves and arrives level, and swings out by about `bulge` on the way.
void arrow_draw(Canvas *canvas, Port from, Port to, float bulge, float width, Colour colour);

// A dotted way that has yet to be travelled. It too leaves and arrives level.
void arrow_draw_trail(Canvas *canvas, Vec2 from, Vec2 to, Colour colour);
