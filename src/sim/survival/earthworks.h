// Reshaping the ground a cell at a time, with whatever stands on it following.
#pragma once

#include "sim/world.h"

// Why the cell cannot be lowered or raised by that much, or null if it can.
const char *earthworks_objection(const World *world, Cell cell, float change);

// Lowers a cell from its highest corner, or raises it from its lowest, so that a row of them is
// even.
void earthworks_dig(World *world, Cell cell, float change);

// The height that a floor there would have: that of a floor beside it, or else about the ground's.
float earthworks_floor_height(const World *world, Cell cell);

// False if the ground is too far from that height, or a floor at another one is in the way.
bool earthworks_can_level(const World *world, Cell cell);
void earthworks_level(World *world, Cell cell);
