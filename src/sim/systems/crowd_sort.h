// Making the crowd's index.
#pragma once

#include "sim/data/world.h"

// A body that comes this near another has it to reckon with.
#define LOOK_AHEAD 0.15f

// It reads nothing that a thought writes.
void crowd_sort(World *world);
