// Sharing the creatures out among threads. A batch is a run of rows that depends only on the world,
// so the number of threads decides how soon a system is done, and nothing else.
#pragma once

#include "sim/data/world.h"

enum { BATCH_ROWS = 256 };

typedef struct Batch {
    World *world;
    int first, count; // rows
    Outbox *outbox;
} Batch;

static inline int awake_count(const World *world)
{
    return creature_count(world) - world->ecs.dormant;
}

// How many batches those who are not dormant make.
static inline int awake_batch_count(const World *world)
{
    return (awake_count(world) + BATCH_ROWS - 1) / BATCH_ROWS;
}

// One of those, with the outbox of that number.
Batch awake_batch(World *world, int index);

// Sees that there are so many outboxes.
void world_provide_outboxes(World *world, int count);

// Runs jobs on as many threads as `world.threads` allows and the world has work for.
void world_share_out(const World *world, int count, WorkerJob *job, void *context);

// The same for jobs that take in the dormant too.
void world_share_out_all(const World *world, int count, WorkerJob *job, void *context);
