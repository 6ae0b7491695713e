#include "sim/data/actor.h"

Actor actor_of(World *world, Entity entity)
{
    if (!is_player(world, entity))
        return actor_in_row(world, ecs_member_row(&world->ecs, entity));
    return (Actor){
        .world = world,
        .entity = entity,
        .kind = kind_of(world, entity),
        .body = GET(world, Body, entity),
        .health = GET(world, Health, entity),
        .machine = GET(world, Machine, entity),
        .intent = GET(world, Intent, entity),
        .player = GET(world, Player, entity),
    };
}
