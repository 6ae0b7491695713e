// The lie of an island's land: its coast, its hills and the ground of each far region.
#pragma once

#include "terrain/island_plan.h"
#include "terrain/strip.h"

// Roughly the metres from the coast, negative at sea. The coast never nears the map's edge.
Strip relief_inland(const IslandPlan *plan, Vec2 first);

Strip relief_heights(const IslandPlan *plan, Vec2 first);

// How far out of a region each point is: 0 at its middle and 1 at its edge. False, with nothing
// filled in, if all of the strip is well outside it.
bool relief_region_reach(const IslandPlan *plan, const FarRegion *region, Vec2 first, Strip *out);
