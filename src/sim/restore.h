// The last step of loading: from sheets that have been filled in to a world that can run.
#pragma once

#include "sim/world.h"

// Checks what no single field's range can, and works out whatever follows from the state. On
// failure the world is fit only to be freed.
bool world_restore(World *world, Error *error);
