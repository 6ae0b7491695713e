#include "sim/systems/flows.h"

#include "sim/data/batch.h"

// For each field. A tick takes in more as the crowd grows, which keeps its share of the time
// steady.
enum { LEAST_NODES_PER_TICK = 2500, CREATURES_PER_NODE = 5 };

void flows_advance(World *world)
{
    const int budget = LEAST_NODES_PER_TICK + awake_count(world) / CREATURES_PER_NODE;
    int laid = world_flows_laid(world);
    PLAYERS_EACH (who, world)
        for (int i = 0; i < BODY_CLASSES; i++) {
            SharedFlow *shared = &world->flows[player_number(world, who) * BODY_CLASSES + i];
            if (shared->demand == 0 && !shared->laid)
                continue;
            laid -= shared->laid;
            shared_flow_advance(shared, world->nav->maps[i], flat(position_of(world, who)),
                                world->tick, laid < MOST_FLOWS_LAID, budget);
            laid += shared->laid;
        }
}

void flows_note_uses(World *world, Outbox *outbox)
{
    ARRAY_EACH (const FlowUse, use, outbox->flow_uses)
        shared_flow_note_use(&world->flows[use->flow], use->asked, use->waiting);
    outbox->flow_uses.count = 0;
}
