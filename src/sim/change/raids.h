// The raids that an island sends against the players' home, one after each heart; and those
// that a script calls.
#pragma once

#include "sim/data/world.h"

// Gives warning of that section's assault, in place of any other. It will come from that bearing.
bool raids_call(World *world, int script, Vec2 goal, float bearing, Error *error);

// Counts the hearts, gives warning of the next raid, and sees it through. For each ASSAULT_INTERVAL
// while the beacon is unlit.
void raids_tend(World *world);
