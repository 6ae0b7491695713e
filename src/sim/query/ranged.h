// What a creature can shoot at, and what it has shot.
#pragma once

#include "sim/data/world.h"

// Holds if it has ammo, and a living target is within its shot_range with nothing between.
Verdict can_shoot(const World *world, Entity creature, Entity target);

// True for an item in flight from a creature. It cannot be picked up, and is gone when it stops.
bool is_missile(const World *world, Entity item);
