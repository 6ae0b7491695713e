// Going to bed, waiting there for the others, and sleeping the night away.
#pragma once

#include "sim/data/world.h"

// It becomes their bed.
void bed_lie_down(World *world, Entity who, Entity bed);

void bed_get_up(World *world, Entity who);

// Gets up those who stir or are disturbed, and passes the night if nobody is up.
void beds_tend(World *world);
