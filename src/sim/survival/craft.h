// Making things by the recipes in the config.
#pragma once

#include "sim/world.h"

static inline bool has_recipe(const Config *config, KindId item)
{
    return config_is_concrete(config, item, FOR_CARRIED) &&
           config_kind(config, item)->recipe.count > 0;
}

// True if the item needs no station, or the player is at one.
bool craft_has_station(const World *world, KindId item);

// Whether the player could follow the recipe so many times now. The error says all that is missing.
bool craft_is_possible(const World *world, KindId item, int times, Error *error);

// Follows it. In creative mode that costs nothing and needs no station.
bool command_craft(World *world, KindId item, int times, Error *error);
