// Where a line would land, and whether a fish is on it.
#pragma once

#include "sim/data/world.h"

// How long a player has to strike, in seconds.
#define BITE_TIME 1.4f

// Where a player's view meets deep water, within the cast_range of what they hold. False if it
// meets none.
bool fishing_find_cast(const World *world, Entity who, vec3s *bobber);

// The fish that is on their line just now, or nobody.
Entity fish_on_line(const World *world, Entity who);
