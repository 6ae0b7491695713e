#include "sim/systems/systems.h"

#include "sim/change/death.h"
#include "sim/change/machine.h"

void player_decide(Actor *actor)
{
    const World *world = actor->world;
    if (!is_alive(world, actor->entity))
        death_enter_state(actor);
    machine_step(world->charts->player, actor->machine, actor);
    machine_step(world->charts->player_action, &actor->player->action, actor);
}

void player_system(World *world)
{
    PLAYERS_EACH (who, world) {
        Actor actor = actor_of(world, who);
        player_decide(&actor);
    }
}
