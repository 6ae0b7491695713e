// Questions about going to bed. The night passes once every living player in the world has.
#pragma once

#include "sim/query/verbs.h"

Use bed_consider(const World *world, Entity who, Entity bed);

// True if a player is hunted, something that would attack them is awake nearby, or an assault is
// on.
bool is_danger_near(const World *world, Entity who);

// True for a living player who is not in bed.
static inline bool is_up(const World *world, Entity who)
{
    return is_alive(world, who) && !HAS(world, Abed, who);
}

int players_up(const World *world);

// The first player in the world, other than that one, who would wake at a bed; or nobody.
Entity bed_other_owner(const World *world, Entity bed, Entity who);
