// How a creature gets along with those around it.
//
// Nobody pushes. A creature gives up whatever part of its step would take it into a neighbour, so
// it slides round one and queues behind two, and no pressure builds up to cause stacking or jitter.
// Only bodies that already overlap ease apart. Each reads the others as they were at the start of
// the tick, so the order of movement does not matter.
#pragma once

#include "sim/world.h"

// The step, in metres, that a creature can take when it wants `step`.
Vec2 crowd_adjust(const World *world, Entity creature, float radius, Vec2 position, Vec2 step);
