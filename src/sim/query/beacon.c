#include "sim/query/beacon.h"

#include "sim/data/inventory.h"
#include "sim/query/anatomy.h"

bool can_contribute(const World *world, Entity other, Entity who, float range)
{
    return HAS(world, Away, other) || distance_between(world, who, other) <= range;
}

bool party_has_offering(const World *world, Entity who, float range)
{
    const NameList *offering = &config_quest(world->config)->offering;
    for (int i = 0; i < offering->count; i++) {
        const KindId item = config_find(world->config, offering->entries[i].name);
        int lacking = offering->entries[i].amount;
        for (PlayerNumber number = 0; number < ROW_COUNT(world, Player); number++) {
            const Entity other = player_numbered(world, number);
            if (lacking > 0 && can_contribute(world, other, who, range))
                lacking -= inventory_count(GET(world, Inventory, other), item);
        }
        if (lacking > 0)
            return false;
    }
    return true;
}

bool beacon_is_ready(const World *world, Entity who)
{
    return world->progress.offered ||
           party_has_offering(world, who, kind_of(world, who)->survival.supply_range);
}
