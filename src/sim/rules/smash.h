// Breaking through the walls, doors and fences that a player has put in the way.
#pragma once

#include "sim/data/actor.h"

// If only a building keeps it from its target, it goes for that instead, and this is true. It
// cannot cross a ditch or water to get there.
bool smash_through(Actor *actor, float speed);

bool smash_can_reach(const World *world, Entity creature, Entity building);
