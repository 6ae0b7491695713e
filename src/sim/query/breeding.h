// Whether an animal can bear young. It needs the census of this tick.
#pragma once

#include "sim/data/world.h"

// False for one that is owned, and for one with a life that was spawned, or descends from such a
// one. Only its herd_limit bounds those.
bool is_of_the_island(const World *world, Entity creature);

// The living of a species that are. Whatever it can `become` counts too, or an island would
// refill one form while all were in another.
int wild_count(const World *world, KindId species);

// How many of a species a new island of this size has.
int species_quota(const World *world, const Kind *species);

// The most that such an island feeds.
int species_capacity(const World *world, const Kind *species);

// How many like it, wild or tame, live round a place: as far as it roams, and as far again.
int herd_size_at(const World *world, Entity animal, Vec2 place);

// Holds if nothing keeps it from breeding now. `mate` is then the father, or nobody for one that
// has passed by unseen.
Verdict may_breed(const World *world, Entity mother, Entity *mate);
