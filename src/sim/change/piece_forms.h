// Lets buildings fit themselves again to neighbours that have come or gone.
#pragma once

#include "sim/data/world.h"

// Catches up with the spaces that have changed: the forms near them, their blocks in the terrain,
// and which cells are closed to creatures. The work depends on how many have changed, and not on
// how much is built. Returns an area that holds every cell that it closed.
Area piece_forms_update(World *world);
