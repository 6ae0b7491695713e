// Keeping navigation in step with the terrain.
#pragma once

#include "sim/data/world.h"

// Call it after cells have changed, at the end of a tick or an order.
void navigation_repair(World *world);
