#include "sim/change/craft.h"

#include "sim/change/companions.h"
#include "sim/change/publish.h"
#include "sim/query/craft.h"

bool craft_perform(World *world, Entity who, KindId item, int times, Error *error)
{
    Inventory after;
    if (!craft_rehearse(world, who, item, times, &after, error))
        return false;
    *GET(world, Inventory, who) = after;
    const Kind *kind = config_kind(world->config, item);
    vec3s spot;
    if (kind->role == ROLE_CREATURE && craft_find_spot(world, who, kind, &spot))
        for (int i = 0; i < times; i++)
            companion_make(world, who, item, spot);
    world->progress.crafted += times;
    world_deed(world, who, DEED_CRAFT, item);
    return true;
}
