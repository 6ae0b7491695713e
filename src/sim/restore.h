// The first and last steps of loading: from a blank world, by tables that are filled in, to one
// that can run.
#pragma once

#include "sim/data/world.h"

// Gives a blank world the rows of the tables whose length its terrain does not decide, other than
// components.
void world_make_room(World *world, int slots, int free_slots, int sprouts, int players);

// Checks what no single field's range can, and works out whatever follows from the state. On
// failure the world is fit only to be freed.
bool world_restore(World *world, Error *error);
