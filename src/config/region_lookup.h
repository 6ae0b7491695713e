// Finds the section that describes a biome. Each call looks through every section, so a loop over
// cells should ask for the whole table first.
#pragma once

#include "config/config.h"

// None is null: a biome with no section is plain, grey and silent.
typedef struct RegionTable {
    const RegionSettings *of[BIOME_COUNT];
} RegionTable;

RegionTable config_regions(const Config *config);

static inline const RegionSettings *config_region(const Config *config, Biome biome)
{
    return config_regions(config).of[biome];
}
