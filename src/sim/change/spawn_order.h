// Spawning by order: finding room for them all, and then making them.
#pragma once

#include "sim/query/selection.h"

// Adds the new entities to `spawned`. If there is not room for all, nothing changes.
bool spawn_by_order(World *world, Entity who, const SpawnOrder *order, Entities *spawned,
                    Error *error);
