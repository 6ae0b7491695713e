// One player reviving another, who has fallen.
#pragma once

#include "sim/data/world.h"

void revival_begin(World *world, Entity helper, Entity fallen);

// Breaks off whichever cannot go on.
void revivals_check(World *world);

// Brings a player back to life where they lie, with what is left of their pack.
void revival_finish(World *world, Entity who);
