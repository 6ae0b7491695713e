// What a player could make by the recipes in the config.
#pragma once

#include "sim/data/world.h"

static inline bool is_in_ruleset(const Config *config, KindId kind)
{
    return name_equal(config_kind(config, kind)->item.ruleset, config_world(config)->ruleset);
}

static inline bool has_recipe(const Config *config, KindId item)
{
    return config_is_concrete(config, item, FOR_CRAFTED) &&
           config_kind(config, item)->item.recipe.count > 0 && is_in_ruleset(config, item);
}

// How many a recipe makes.
static inline int yield_of(const Kind *kind)
{
    return kind->role == ROLE_CREATURE ? 1 : kind->item.yield;
}

// How well the stations near a player serve a recipe, from the worst to the best.
typedef enum Service {
    SERVICE_NONE_NEAR,
    SERVICE_WALLED_OFF,
    SERVICE_NO_FUEL,
    SERVICE_READY, // or it needs none
} Service;

Service craft_service(const World *world, Entity who, KindId item);

// What is lacking, in words that follow "a campfire". Empty if nothing is.
const char *service_shortfall(Service service);

// Where a creature that they made would stand. False if there is no room.
bool craft_find_spot(const World *world, Entity who, const Kind *species, vec3s *spot);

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
