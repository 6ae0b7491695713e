// Reshaping the ground a cell at a time, with whatever stands on it following.
#pragma once

#include "sim/data/world.h"

// Lowers a cell from its highest corner, or raises it from its lowest, so that a row of them is
// even.
void earthworks_dig(World *world, Cell cell, float change);

// Brings a cell to the height of a floor there. What stands on it has then to be reseated.
void earthworks_level(World *world, Cell cell);

// Stands all that is in or near an area on the new ground.
void earthworks_reseat(World *world, Area area);
