// Beginning a move. systems/hazards.c carries it out.
#pragma once

#include "sim/data/world.h"

// A creature, a player or a building makes it at a point. It does nothing while the world has too
// many moves under way. The limit is twice as high for a player, or a creature with a title.
void move_begin(World *world, Entity performer, KindId move, vec3s mark);

// A player makes it where they aim, and pays for it.
void move_begin_aimed(World *world, Entity who, KindId move);
