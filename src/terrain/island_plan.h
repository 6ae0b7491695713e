// Where the large parts of an island lie. It follows from the seed and the size alone, so what
// fills a new island can ask again. A loaded island may have been made to another plan.
#pragma once

#include <stdint.h>

#include "config/region.h"
#include "core/maths.h"

enum { FAR_REGIONS = 3, CRAGS = 4, ISLETS = 2 };

typedef struct Disc {
    Vec2 centre;
    float radius;
} Disc;

typedef struct FarRegion {
    Biome biome;
    Disc disc; // its edge strays a quarter of the radius from this; its middle is open and level
    Vec2 landmark; // where its tallest thing stands
} FarRegion;

typedef struct IslandPlan {
    uint64_t seed;
    Disc whole;
    float scale;                    // of heights: 1 on an island of 512 m
    Disc home;                      // gentle meadow, in which the game starts
    Disc summit;                    // the level top, with a ramp to home and to each region
    FarRegion regions[FAR_REGIONS]; // from the nearest to home
    Disc crags[CRAGS];              // flat tops, with cliffs all round
    Disc islets[ISLETS];            // dry sand, with deep water all round
} IslandPlan;

IslandPlan island_plan(uint64_t seed, int size);

// Null for a biome that is found all over the island.
const FarRegion *island_region(const IslandPlan *plan, Biome biome);

static inline bool disc_contains(Disc disc, Vec2 point)
{
    return vec2_distance(disc.centre, point) < disc.radius;
}
