// Casting a line, and reeling it in.
#pragma once

#include "sim/data/world.h"

// Where `fishing_find_cast` has found water.
void fishing_cast(World *world, Entity who);

// With the fish, if one is biting.
void fishing_reel_in(World *world, Entity who);

// The line is lost if they put the rod away, die, or walk off.
void fishing_check_line(World *world, Entity who);
