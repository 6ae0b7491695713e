// What stands out of an island's ground once that has been raised: crags, islets and volcanic
// cones.
#pragma once

#include "terrain/island_plan.h"
#include "terrain/terrain.h"

// Changes heights, and gives the cells that it covers their biome.
void outcrops_raise(Terrain *terrain, const IslandPlan *plan);
