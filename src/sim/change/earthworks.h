// Reshaping the ground a cell at a time, with whatever stands on it following.
#pragma once

#include "sim/data/world.h"

// Lowers a cell from its highest corner, or raises it from its lowest, so that a row of them is
// even.
void earthworks_dig(World *world, Cell cell, float change);

// Brings a cell to the height of a floor there.
void earthworks_level(World *world, Cell cell);

// The two halves of that, for many cells: level each, and then once stand all that is in or near
// them on the new ground.
void earthworks_level_ground(World *world, Cell cell);
void earthworks_reseat(World *world, Area area);
