// What props and buildings take up: a solid in the terrain, a cell's wall or fence, and a place in
// the world's index of pieces. All of it follows from the entities.
#pragma once

#include "sim/data/world.h"

// Put an entity in, and take it out, as a thing of that kind. Between the two it must not move.
void occupancy_enter(World *world, Entity entity, const Kind *kind);
void occupancy_leave(World *world, Entity entity, const Kind *kind);

// Works out every cell's flags afresh, after a load.
void occupancy_rebuild(World *world);
