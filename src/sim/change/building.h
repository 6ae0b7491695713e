// Putting buildings up on the grid, and taking them down.
#pragma once

#include "sim/data/world.h"

// Removes the plants in the cells where buildings of a kind are about to go. Each of `spots` is a
// point in one such cell.
void building_trample(World *world, const Kind *kind, const Vec2 *spots, int count);

// Puts one up in a trampled cell to which there is no objection.
Entity building_raise(World *world, KindId id, Cell cell, float yaw);

// Makes way for those that have been raised in an area: whatever is there moves aside, or comes to
// stand on the levelled ground.
void building_settle(World *world, const Kind *kind, Area area);

// Gives it back, and spills what it holds.
void building_dismantle(World *world, Entity who, Entity building);

// Drops whatever is stored or cooking in it.
void building_spill(World *world, Entity building);

// Opens a door, or closes it.
void building_swing(World *world, Entity door);
