// Where a creature could walk to. A map for its body must have been made, as the census sees to.
#pragma once

#include "sim/data/world.h"

// The part of its map that it is in; NO_REGION if it is wedged.
Region reachable_region(const World *world, Entity creature);

// Finds the node of that region, within `reach` of a place, that is nearest to the creature.
bool find_standing_spot(const World *world, Entity creature, Region region, Vec2 place, float reach,
                        Vec2 *stance);

// True if it could come to within a step of a place.
bool can_reach_place(const World *world, Entity creature, Vec2 place);
