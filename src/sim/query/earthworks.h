// How far the ground of a cell can be reshaped.
#pragma once

#include "sim/data/world.h"

static inline Area corners_of(Cell cell)
{
    return (Area){cell, {cell.x + 1, cell.z + 1}};
}

// The heights of the lowest and the highest of a cell's corners.
HeightRange cell_extremes(const Terrain *terrain, Cell cell);

// Why the cell cannot be lowered or raised by that much, or null if it can.
const char *earthworks_objection(const World *world, Cell cell, float change);
