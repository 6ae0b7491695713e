// Putting one piece up, taking it down, and what else can be done to it.
#pragma once

#include "sim/query/sites.h"

// Puts one up on a site to which there is no objection. Plants there are trampled. Pieces that it
// takes the place of go to the builder, or fall if that is nobody. If nothing holds it, it will
// fall too.
Entity building_raise(World *world, KindId id, const Site *site, Entity builder);

// Lets those that have been raised in an area take their forms, and moves whoever is there out of
// their way.
void building_settle(World *world, const Kind *kind, Area area);

// Spills what it holds, and gives it back to a player or, for nobody, drops it where it was.
void building_take_apart(World *world, Entity who, Entity building);

// Drops whatever is stored or cooking in it.
void building_spill(World *world, Entity building);

// Opens a door, or closes it, with the other leaves of its doorway.
void building_swing(World *world, Entity door);

void building_repair(World *world, Entity who, Entity building);

// An empty text wipes the sign.
bool building_write(World *world, Entity sign, const char *text, Error *error);
