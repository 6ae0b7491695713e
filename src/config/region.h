// The sorts of country that an island is made of.
#pragma once

#include "config/role.h"
#include "core/field.h"

// clang-format off
#define BIOMES(X) \
    X(SEA, sea) X(BEACH, beach) X(MEADOW, meadow) X(FOREST, forest) X(HILLS, hills) X(CLIFF, cliff) \
    X(POND, pond) X(MIRE, mire) X(SALTINGS, saltings) X(ASHLAND, ashland)
// clang-format on

#define AS_ENUM(NAME, name) BIOME_##NAME,
typedef enum Biome { BIOMES(AS_ENUM) BIOME_COUNT } Biome;
#undef AS_ENUM

typedef struct RegionSettings {
    Role role;
    char title[TITLE_SIZE];
} RegionSettings;

// Their rows in the table of tunables.c.
// clang-format off
#define REGION_ROWS \
    {OF(RegionSettings, title, ROLE_REGION), TEXT "Its name"},
// clang-format on
