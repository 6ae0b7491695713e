// Covering a rectangle with pieces, as one change to the world.
#pragma once

#include "sim/query/selection.h"

// Adds the new pieces to `spawned`. Cells that cannot take one are left as they are. If there are
// too many for the world, nothing changes.
bool fill_area(World *world, const FillOrder *order, Entities *spawned, Error *error);
