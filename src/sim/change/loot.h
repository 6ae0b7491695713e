// Rolling a list of drops, and putting what comes of it on the ground or in a pack.
#pragma once

#include "sim/data/world.h"

// Has an entity's `drops` fall from it.
void loot_scatter(World *world, Entity entity);

// Puts what any such list gives straight into a player's pack.
void loot_give(World *world, Entity who, const NameList *drops);
