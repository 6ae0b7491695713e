// A pack has no list of members: it is whomever a creature `helps` within herd_range, and shares
// a den with. These need the census of this tick.
#pragma once

#include "sim/data/world.h"

// False for two of an island's own that have their homes apart. Not for use in a thought, as
// another may be moving its home just then.
bool share_a_den(const World *world, Entity a, Entity b);

// A creature's place in it, counted from the eldest.
typedef struct Rank {
    int place, count;
} Rank;

// Among those that are fighting, from whatever den.
Rank rank_in_fight(const World *world, Entity creature);

// True if no grown member of its pack is older. It may be dead.
bool is_eldest_of_pack(const World *world, Entity creature);

// True for the leader of a pack of two or more. This one goes by the bodies as they are, so it can
// be asked between ticks; it looks at every creature, so ask it about few.
bool leads_pack(const World *world, Entity creature);
