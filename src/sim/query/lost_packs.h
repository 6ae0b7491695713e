// The packs that players leave where they die.
#pragma once

#include "sim/data/world.h"

// True of a pack that a player died with and has not emptied.
bool is_lost_pack_of(const World *world, Entity thing, Entity who);

// One of those, or nobody.
Entity lost_pack_of(const World *world, Entity who);
