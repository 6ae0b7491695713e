#include "sim/query/craft.h"

#include "sim/data/inventory.h"
#include "sim/query/anatomy.h"

bool craft_has_station(const World *world, Entity who, KindId item)
{
    const KindId station =
        config_find_kind(world->config, config_kind(world->config, item)->station, FOR_BUILDINGS);
    for (int row = 0; station != NO_SECTION && row < ROW_COUNT(world, Piece); row++) {
        const Entity piece = OWNER(world, Piece, row);
        if (config_descends(world->config, GET(world, Body, piece)->kind, station) &&
            distance_between(world, who, piece) <= kind_of(world, who)->use_range + 1)
            return true;
    }
    return station == NO_SECTION;
}

static bool check_needs(const World *world, Entity who, KindId item, int times, Error *error)
{
    const Kind *kind = config_kind(world->config, item);
    Text missing = {0};
    for (const struct ListEntry *entry = kind->recipe.entries;
         entry < kind->recipe.entries + kind->recipe.count; entry++) {
        const int lacking =
            inventory_lacks(world->config, GET(world, Inventory, who), entry, times);
        if (lacking > 0) {
            text_separate(&missing, ", ");
            text_format(&missing, "%d more %s", lacking, entry->name);
        }
    }
    if (!craft_has_station(world, who, item)) {
        text_separate(&missing, ", ");
        text_format(&missing, "a %s close by", kind->station);
    }
    const bool met = missing.length == 0 ||
                     FAIL(error, "%s needs %s", config_name(world->config, item), missing.bytes);
    text_free(&missing);
    return met;
}

bool craft_rehearse(const World *world, Entity who, KindId item, int times, Inventory *after,
                    Error *error)
{
    const Config *config = world->config;
    const Kind *kind = config_kind(config, item);
    *after = *GET(world, Inventory, who);
    if (!has_recipe(config, item))
        return FAIL(error, "%s has no recipe: it has to be found", config_name(config, item));
    if (!is_alive(world, who))
        return FAIL(error, "the dead craft nothing");
    if (!is_creative(world) && !check_needs(world, who, item, times, error))
        return false;
    if (!is_creative(world) && !inventory_spend(config, after, &kind->recipe, times))
        return FAIL(error, "%s needs more than the player has", config_name(config, item));
    return inventory_add(config, after, (Stack){item, kind->yield * times, 0}).count == 0 ||
           FAIL(error, "there is no room in the pack for the %s", config_name(config, item));
}
