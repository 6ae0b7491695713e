// Makes an island from a seed: beaches round rolling lowland with meadows, woods and ponds, and
// terraced hills that climb to one summit.
#pragma once

#include "core/meter.h"
#include "terrain/terrain.h"

Terrain *island_generate(uint64_t seed, int size, Meter meter);
