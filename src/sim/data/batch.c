#include "sim/data/batch.h"

// With fewer creatures than FEWEST_SHARED, waking a thread costs more than it saves.
enum { FEWEST_SHARED = 1536, CREATURES_PER_THREAD = 512 };

Batch awake_batch(World *world, int index)
{
    const int first = world->ecs.dormant + index * BATCH_ROWS;
    return (Batch){world, first, min_int(creature_count(world) - first, BATCH_ROWS),
                   &world->outboxes.items[index]};
}

void world_provide_outboxes(World *world, int count)
{
    while (world->outboxes.count < count)
        ARRAY_PUSH(world->outboxes, (Outbox){0});
}

static int threads_for(const World *world, int creatures)
{
    const int asked = config_world(world->config)->threads;
    const int allowed = asked > 0 ? asked : workers_processor_count(world->workers);
    return creatures < FEWEST_SHARED ? 1 : min_int(allowed, creatures / CREATURES_PER_THREAD);
}

void world_share_out(const World *world, int count, WorkerJob *job, void *context)
{
    workers_run(world->workers, threads_for(world, awake_count(world) + world->doze_watch.thoughts),
                count, job, context);
}

void world_share_out_all(const World *world, int count, WorkerJob *job, void *context)
{
    workers_run(world->workers, threads_for(world, creature_count(world)), count, job, context);
}
