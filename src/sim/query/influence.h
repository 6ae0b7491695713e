// Flames, which keep some creatures off and give light, and bait, which draws others.
#pragma once

#include "sim/data/world.h"

// The flame whose reach a point is deepest in, or null if there is none. `reaches` is the distance
// to it in multiples of that reach.
const Influence *nearest_flame(const World *world, vec3s point, float *reaches);

// Bait that draws an animal of that kind at that point, or null.
const Influence *tempting_bait(const World *world, const Kind *kind, vec3s point);
