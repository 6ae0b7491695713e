#include "sim/data/actor.h"

Actor actor_of(World *world, Entity entity)
{
    const bool creature = !is_player(world, entity);
    return (Actor){
        .world = world,
        .entity = entity,
        .kind = kind_of(world, entity),
        .body = GET(world, Body, entity),
        .health = GET(world, Health, entity),
        .machine = GET(world, Machine, entity),
        .intent = GET(world, Intent, entity),
        .route = creature ? GET(world, Route, entity) : NULL,
        .mind = creature ? GET(world, Mind, entity) : NULL,
        .player = creature ? NULL : GET(world, Player, entity),
    };
}
