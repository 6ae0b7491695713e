// Where a creature will and will not go: its home and its leash, its water, and round flames.
#pragma once

#include "sim/data/actor.h"

// Holds unless a flame or a tether would keep it from a fight with that one.
Verdict territory_allows(const Actor *actor, Entity other);

// True if that one is within its leash, or it has none.
bool territory_contains(const Actor *actor, Entity other);
