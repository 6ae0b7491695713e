#include "sim/change/craft.h"

#include "sim/change/publish.h"
#include "sim/query/craft.h"

bool craft_perform(World *world, Entity who, KindId item, int times, Error *error)
{
    Inventory after;
    if (!craft_rehearse(world, who, item, times, &after, error))
        return false;
    *GET(world, Inventory, who) = after;
    world->progress.crafted += times;
    world_deed(world, who, DEED_CRAFT, item);
    return true;
}
