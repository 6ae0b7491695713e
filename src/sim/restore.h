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

// For going back in time. The heir is empty, but shares the world's ground, which is then put back
// as it was, and the heir is filled. It then takes the world's place, and keeps its events.
World *world_heir(Config *config, World *world);
void world_succeed(World *world, World *heir);

// The last step alone, for a blank world that has been filled from one that was sound.
void world_resume(World *world);
