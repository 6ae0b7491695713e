// Merging like drops that lie together, so that a quarry or a battlefield is left with a few heaps
// and not thousands of things. What one rock or animal leaves is too little to be merged.
#pragma once

#include "sim/data/world.h"

// Gathers what lies round each of some drops, which have just landed.
void heaps_gather(World *world, const Entities *landed);
