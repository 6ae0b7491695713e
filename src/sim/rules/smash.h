// Breaking through the walls, doors and fences that a player has put in the way.
#pragma once

#include "sim/data/actor.h"

// If only a building keeps it from its target, it goes for that instead, and this is true. It
// cannot cross a ditch or water to get there.
bool smash_through(Actor *actor, float speed);

bool smash_can_reach(const World *world, Entity creature, Entity building);

// Adds what a blow on a building lands on. One that is meant to bring a target down takes in the
// walls and posts beside it.
void smash_list_struck(const World *world, Entity creature, Entity building, Entities *struck);

// The piece on the ground that holds a target up out of reach, or nobody.
Entity smash_prop_of(const World *world, Entity target);
