// The cells that a drag covers.
#pragma once

#include "sim/query/sites.h"

// True if holding the key and moving the crosshair builds a run or a rectangle of it.
bool can_be_dragged(const Kind *kind);

void drag_add_cells(const World *world, Entity who, const Drag *drag, Cells *cells);
