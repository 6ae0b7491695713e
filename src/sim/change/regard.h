// An animal's regard is its fear of, or trust in, one player who hunts it or feeds it. These change
// Life.regard, and need the census of this tick.
#pragma once

#include "sim/data/world.h"

// The animal and its herd grow wary of the player, and of that place.
void regard_note_blow(World *world, Entity animal, Entity player);

// They grow bold, and with enough treats the one that has had them is tame.
void regard_note_treat(World *world, Entity animal, Entity player);
