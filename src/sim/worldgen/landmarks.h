// The places that an island's quest leads to: three ruins, each further than the last, and the
// beacon on the highest ground. Each can be walked to from the start.
#pragma once

#include "sim/data/world.h"

// Call it once a player stands at the start, before props are scattered.
void landmarks_place(World *world);

// True where a prop would crowd one.
bool landmarks_keep_clear(const World *world, Vec2 point);
