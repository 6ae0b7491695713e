#include "sim/systems/systems.h"

#include "sim/brains/thought.h"

void think_system(World *world)
{
    for (int row = 0; row < ROW_COUNT(world, Mind); row++) {
        if (ROWS(world, Mind)[row].thinks_at > world->tick)
            continue;
        Actor actor = actor_of(world, OWNER(world, Mind, row));
        actor.mind->thinks_at = world->tick + THINK_INTERVAL;
        thought_run(&actor);
    }
}
