// The raids that an island sends against the players' home, one after each heart.
#pragma once

#include "sim/data/world.h"

// Counts the hearts, gives warning of the next raid, and sees it through. For each ASSAULT_INTERVAL
// while the beacon is unlit.
void raids_tend(World *world);
