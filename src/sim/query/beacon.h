// Questions about what the beacon asks for, which a party may carry between them.
#pragma once

#include "sim/data/world.h"

// True for the player themselves, a friend within that range of them, and one who is away, so that
// nobody can take the quest with them.
bool can_contribute(const World *world, Entity other, Entity who, float range);

// True if all such have enough.
bool party_has_offering(const World *world, Entity who, float range);

// True if a player can light it with those in `supply_range`, or it has already had its offering.
bool beacon_is_ready(const World *world, Entity who);
