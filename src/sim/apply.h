// The one way into a world.
#pragma once

#include "sim/query/selection.h"

// Carries out an order at once, between ticks. One that fails changes nothing. Whatever it spawns
// is added to `spawned`, which may be null.
bool world_apply(World *world, const Order *order, Entities *spawned, Error *error);
