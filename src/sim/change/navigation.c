#include "sim/change/navigation.h"

void navigation_repair(World *world)
{
    if (world->terrain->changed.count == 0)
        return;
    world->changed_at = world->tick;
    const uint32_t changed = nav_repair(world->nav);
    for (int i = 0; i < world->seats * BODY_CLASSES; i++)
        world->flows[i].laid &= !(changed >> i % BODY_CLASSES & 1U);
}
