// Turns a creature's Intent and Route into the step that it wants to take.
//
// A creature steps straight towards where it is going and turns to face that way, slowing down
// while it still faces elsewhere. So it can never orbit a point, however slowly it turns.
#pragma once

#include "sim/data/world.h"

// Turns every living creature, gives it a Stride, and adds it to the world's crowd index.
void steering_plan_strides(World *world);
