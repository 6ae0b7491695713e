// The first and last steps of loading: from a blank world, by tables that are filled in, to one
// that can run.
#pragma once

#include "sim/data/world.h"

// Gives a blank world the rows of the tables whose length its terrain does not decide, other than
// components.
typedef struct RowCounts {
    int slots, free_slots, sprouts, places, players;
} RowCounts;

void world_make_room(World *world, RowCounts counts);

// Checks what no single field's range can, and works out whatever follows from the state. On
// failure the world is fit only to be freed.
bool world_restore(World *world, Error *error);

// Going back in time, with no new terrain. The first returns an empty world that shares this one's
// ground. The caller puts the ground back as it was, and fills that world. The second has it take
// this one's place, and keep its events.
World *world_begin_rollback(Config *config, World *world);
void world_finish_rollback(World *world, World *earlier);

// The last step alone, for a blank world that has been filled from one that was sound.
void world_resume(World *world);
