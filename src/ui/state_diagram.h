// A creature's machine as pictures: its chart, and the states that it has been in.
#pragma once

#include "lab/ghosts.h"
#include "sim/read_world.h"
#include "ui/canvas.h"

// The live state, the way that it came there and its ways out are lit.
void state_diagram_draw(Canvas *canvas, Box box, const World *world, Entity creature);

// A stretch of time, laid along a box.
typedef struct Strip {
    Box box;
    Tick from, until;
} Strip;

float strip_x(Strip strip, Tick tick);

// From when it was first seen up to the present, and as they were before a rewind.
void strip_draw_states(Canvas *canvas, Strip strip, const World *world, Entity creature,
                       Tick since);
void strip_draw_ghost(Canvas *canvas, Strip strip, const Ghosts *ghosts, uint32_t id);
