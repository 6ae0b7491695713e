#include "sim/systems/systems.h"

void navigation_system(World *world)
{
    if (world->terrain->changed.count == 0)
        return;
    world->changed_at = world->tick;
    for (int i = 0; i < BODY_CLASSES; i++)
        world->trails[i].laid = false;
    nav_repair(world->nav);
}
