// Digging.
#pragma once

#include "sim/data/world.h"

// Lowers a cell, or raises it, by so many metres from its highest or its lowest corner.
void earthworks_dig(World *world, Cell cell, float change);
