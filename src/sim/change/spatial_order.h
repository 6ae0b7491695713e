// Keeps neighbours in the world neighbours in memory, by sorting the rows of the creatures that are
// awake. A small world is left alone. No pointer to a creature's component stays valid.
#pragma once

#include "sim/data/world.h"

// Sorts them all, as after a large spawn.
void spatial_order_restore(World *world);

// Sorts a few every few ticks, which keeps up with their walking.
void spatial_order_improve(World *world);
