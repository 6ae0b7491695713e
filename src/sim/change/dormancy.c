#include "sim/change/dormancy.h"

void dormancy_rouse(World *world, Entity entity)
{
    if (!HAS(world, Turn, entity))
        return;
    GET(world, Turn, entity)->thinks_at = world->tick;
    if (ecs_is_dormant(&world->ecs, entity))
        ARRAY_PUSH(world->roused, entity);
}

void dormancy_flush(World *world)
{
    ARRAY_EACH (const Entity, creature, world->roused)
        if (ecs_exists(&world->ecs, *creature))
            ecs_set_dormant(&world->ecs, *creature, false);
    world->roused.count = 0;
}

void dormancy_reconsider(World *world)
{
    world->doze_watch.is_stale = true;
    world->crowd.is_current = world->factions.are_current = false;
}
