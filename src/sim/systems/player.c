#include "sim/brains/player.h"
#include "sim/death.h"
#include "sim/systems/systems.h"

void player_system(World *world)
{
    Actor actor = actor_of(world, world->player);
    if (!is_alive(world, actor.entity))
        death_take_hold(&actor);
    else if (seconds_since(world, actor.player->harmed_at) > actor.kind->heal_delay)
        actor.health->wounds =
            max_float(actor.health->wounds - actor.kind->heal_rate * TICK_SECONDS, 0);
    machine_step(&player_chart, actor.machine, &actor);
    machine_step(&player_action_chart, &actor.player->action, &actor);
}
