// What a player could make by the recipes in the config.
#pragma once

#include "sim/data/world.h"

static inline bool has_recipe(const Config *config, KindId item)
{
    return config_is_concrete(config, item, FOR_CARRIED) &&
           config_kind(config, item)->recipe.count > 0;
}

// True if the item needs no station, or the player is at one.
bool craft_has_station(const World *world, Entity who, KindId item);

// Works out what they would carry after following the recipe so many times now. If they cannot, the
// error says all that is missing.
bool craft_rehearse(const World *world, Entity who, KindId item, int times, Inventory *after,
                    Error *error);

static inline bool craft_is_possible(const World *world, Entity who, KindId item, int times,
                                     Error *error)
{
    Inventory after;
    return craft_rehearse(world, who, item, times, &after, error);
}
