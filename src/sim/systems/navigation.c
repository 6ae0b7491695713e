#include "sim/systems/systems.h"

void navigation_system(World *world)
{
    if (world->terrain->changed.count > 0)
        world->changed_at = world->tick;
    nav_repair(world->nav);
}
