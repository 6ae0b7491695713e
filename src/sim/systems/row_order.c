#include "sim/systems/systems.h"

#include "sim/change/dormancy.h"
#include "sim/change/spatial_order.h"
#include "sim/data/batch.h"
#include "sim/query/minds.h"

// Each is checked again, as a blow or an alarm may have come since it stood still.
static void settle(World *world, Outbox *outbox)
{
    ARRAY_EACH (const Entity, creature, outbox->settlers) {
        if (!ecs_exists(&world->ecs, *creature))
            continue;
        const Actor actor = actor_of(world, *creature);
        Turn *turn = GET(world, Turn, *creature);
        if (turn->thinks_at <= world->tick || !is_at_rest(&actor))
            continue;
        turn->dozes_until = 0;
        ecs_set_dormant(&world->ecs, *creature, true);
    }
    outbox->settlers.count = 0;
}

void row_order_system(World *world)
{
    dormancy_flush(world);
    for (int i = 0; world->tick % SETTLING_INTERVAL == 0 && i < world->outboxes.count; i++)
        settle(world, &world->outboxes.items[i]);
    spatial_order_improve(world);
}
