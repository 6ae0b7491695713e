// Makes an island from a seed: beaches round rolling lowland with meadows, woods and ponds,
// terraced hills that climb to one summit, and three far regions. island_plan.h says where each
// lies.
#pragma once

#include "core/meter.h"
#include "terrain/terrain.h"

typedef struct IslandDesc {
    uint64_t seed;
    int size;
    int threads; // or 0 for one on each processor; the island is the same with any number
    Meter meter;
} IslandDesc;

// Null if it is cancelled.
Terrain *island_generate(IslandDesc desc);
