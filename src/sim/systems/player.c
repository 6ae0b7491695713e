#include "sim/brains/player.h"
#include "sim/death.h"
#include "sim/systems/systems.h"

void player_system(World *world)
{
    Actor actor = actor_of(world, world->player);
    if (!is_alive(world, actor.entity))
        death_take_hold(&actor);

    machine_step(&player_chart, actor.machine, &actor);
    machine_step(&player_action_chart, &actor.player->action, &actor);
}
