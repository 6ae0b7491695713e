// What props and buildings take up: a solid or blocks in the terrain, and their places in the
// world's index of fixtures. All of it follows from the entities.
#pragma once

#include "sim/data/world.h"

// Put an entity in, and take it out, as a thing of that kind. Between the two it must not move. A
// building has its blocks, and its neighbours their new forms, after the next piece_forms_update.
void occupancy_enter(World *world, Entity entity, const Kind *kind);
void occupancy_leave(World *world, Entity entity, const Kind *kind);

// Works out every cell's flags afresh, after a load.
void occupancy_rebuild(World *world);

// For two worlds that share their terrain and index: takes out what only the first has there, and
// puts in what only the second has.
void occupancy_hand_over(World *world, World *earlier);

// True if a change from one kind to the other changes the room that a body takes, or where it can
// go.
bool kinds_differ_in_shape(const Kind *a, const Kind *b);
