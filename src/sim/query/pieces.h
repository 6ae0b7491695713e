// The buildings that stand in a world, and the cells that they stand in.
#pragma once

#include "sim/data/world.h"

// CELL_SLOT_COUNT for what is in none.
CellSlot cell_slot_of(const Kind *kind);

// The building there, or nobody.
Entity piece_at(const World *world, Cell cell, CellSlot slot);

static inline bool fills_cell(const Kind *kind)
{
    return kind->role == ROLE_BUILDING &&
           (kind->building.shape == SHAPE_WALL || kind->building.shape == SHAPE_FENCE);
}

// True while a building burns.
bool is_burning(const World *world, Entity building);

// True if it is alive, and its body reaches into the cell.
bool stands_in(const World *world, Entity entity, Cell cell);

// True if a player or a living creature is in the cell.
bool cell_has_body(const World *world, Cell cell);
