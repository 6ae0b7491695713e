// Setting off a defence, and rearming it.
#pragma once

#include "sim/data/world.h"

// Makes its move, if it is ready and an enemy is in range.
void defence_keep_watch(World *world, Entity defence);

// Rearms it and its like within a few steps, for one item each, as far as the player has those.
void defence_rearm(World *world, Entity who, Entity defence);
