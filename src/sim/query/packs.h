// A pack has no list of members: it is whomever a creature `helps` within herd_range. These need
// the census of this tick.
#pragma once

#include "sim/data/world.h"

// A creature's place in it, counted from the eldest, who is the leader.
typedef struct Rank {
    int place, count;
} Rank;

// Among those that are in a state with any of the traits or, with none, among all that are grown.
Rank rank_in_pack(const World *world, Entity creature, uint32_t traits);

// True for the leader of a pack of two or more. This one goes by the bodies as they are, so it can
// be asked between ticks; it looks at every creature, so ask it about few.
bool leads_pack(const World *world, Entity creature);
