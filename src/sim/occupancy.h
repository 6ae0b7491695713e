// What props and buildings take up: a solid in the terrain, a cell's wall or fence, and a place in
// the world's index of pieces. All of it follows from the entities.
#pragma once

#include "sim/world.h"

// Put an entity in, and take it out, as a thing of that kind. Between the two it must not move.
void occupancy_enter(World *world, Entity entity, const Kind *kind);
void occupancy_leave(World *world, Entity entity, const Kind *kind);

// Works out every cell's flags afresh, after a load.
void occupancy_rebuild(World *world);

// STOREY_COUNT for what is in none.
Storey storey_of(const Kind *kind);

// The building there, or nobody.
Entity piece_at(const World *world, Cell cell, Storey storey);

static inline bool fills_cell(const Kind *kind)
{
    return kind->role == ROLE_BUILDING && (kind->shape == SHAPE_WALL || kind->shape == SHAPE_FENCE);
}
