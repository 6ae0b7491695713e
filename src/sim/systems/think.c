#include "sim/change/death.h"
#include "sim/change/machine.h"
#include "sim/systems/systems.h"

static void remember(Actor *actor)
{
    Mind *mind = actor->mind;
    if (!actor->percept.sensed || actor->percept.who.id != mind->target.id)
        return;
    mind->last_known = position_of(actor->world, mind->target);
    mind->sensed_at = actor->world->tick;
}

void think_system(World *world)
{
    for (int row = 0; row < ROW_COUNT(world, Mind); row++) {
        if (ROWS(world, Mind)[row].thinks_at > world->tick)
            continue;
        Actor actor = actor_of(world, OWNER(world, Mind, row));
        const Brain *brain = brain_of(world, actor.kind->role);
        actor.mind->thinks_at = world->tick + THINK_INTERVAL;
        if (actor.health->died_at == NEVER) {
            actor.percept = brain->perceive(&actor);
            remember(&actor);
        } else {
            death_take_hold(&actor);
        }
        machine_step(&brain->chart, actor.machine, &actor);
    }
}
