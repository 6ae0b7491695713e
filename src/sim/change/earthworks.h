// Reshaping the ground a cell at a time, with whatever stands on it following.
#pragma once

#include "sim/data/world.h"

// Lowers a cell from its highest corner, or raises it from its lowest, so that a row of them is
// even.
void earthworks_dig(World *world, Cell cell, float change);

// Brings a cell to the height of a floor there.
void earthworks_level(World *world, Cell cell);
