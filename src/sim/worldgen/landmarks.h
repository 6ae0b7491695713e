// Decides which places a new island has, and lays them out: the beacon on the summit, a ruin for
// each keeper, and all that lies between. Each can be walked to from the start, unless its section
// puts it on a crag or an islet.
#pragma once

#include "sim/data/world.h"

// Call it once a player stands at the start, before props are scattered.
void landmarks_place(World *world);

// True where a prop would crowd one.
bool landmarks_keep_clear(const World *world, Vec2 point);
