// Bringing the entities of a world into line with a new config.
#pragma once

#include "sim/change/relocate.h"

// For those whose kind's size, role or brain is not as it was in `previous`. Returns those that now
// have no room.
Misfits reconfigure_entities(World *world, const Config *previous);
