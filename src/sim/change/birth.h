// Bearing young, and their leaving home. These need the census of this tick.
#pragma once

#include "sim/data/world.h"

// Has an animal bear a litter, if `may_breed` holds and, for a wild one, luck allows.
void birth_consider(World *world, Entity mother);

// Gives one that has just grown up a den of its own, if that of its herd is full.
void birth_leave_home(World *world, Entity animal);
