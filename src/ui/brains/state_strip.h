// The states that a creature has been in, along a stretch of time.
#pragma once

#include "lab/ghosts.h"
#include "ui/draw/canvas.h"

// A stretch of time, laid along a box.
typedef struct Strip {
    Box box;
    Tick from, until;
} Strip;

float strip_x(Strip strip, Tick tick);

// From when it was first seen up to the present, and as they were before a rewind.
void strip_draw_states(Canvas *canvas, Strip strip, const World *world, Entity creature,
                       Tick since);
void strip_draw_ghost(Canvas *canvas, Strip strip, const World *world, const Ghosts *ghosts,
                      uint32_t id);
