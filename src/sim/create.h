// Making a world.
#pragma once

#include "core/meter.h"
#include "sim/data/world.h"

typedef struct WorldDesc {
    Config *config; // the world takes it over, even if it cannot start
    uint64_t seed;
    const char *map;  // "island", "flat" or the path of a map file
    bool is_backdrop; // it is only looked at, so a large island would be a wait for nothing
    Meter meter;
} WorldDesc;

// Null on failure, or if the meter cancels it.
World *world_new(const WorldDesc *desc, Error *error);

// Takes over both, and has no entities yet: not even a player.
World *world_blank(Config *config, Terrain *terrain);
