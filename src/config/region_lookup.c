#include "config/region_lookup.h"

enum { GREY = 0x909090 };

RegionTable config_regions(const Config *config)
{
    static const RegionSettings plain = {.role = ROLE_REGION,
                                         .ground_colour = GREY,
                                         .patch_colour = GREY,
                                         .cliff_colour = GREY,
                                         .water_colour = GREY,
                                         .map_colour = GREY,
                                         .ambience = "none",
                                         .step_sound = "none",
                                         .landmark = "none"};
    RegionTable table;
    for (int biome = 0; biome < BIOME_COUNT; biome++)
        table.of[biome] = &plain;
    for (int section = 0; section < config->sections.count; section++)
        if (config_is_concrete(config, section, 1 << ROLE_REGION)) {
            const RegionSettings *region = &config_section(config, section)->values.region;
            table.of[region->biome] = region;
        }
    return table;
}
