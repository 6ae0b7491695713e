// The crowd's index, the flow fields and an army's route are no concern of a thought, so they are
// made meanwhile.
#include "sim/systems/systems.h"

#include "sim/brains/doze.h"
#include "sim/brains/thought.h"
#include "sim/change/deferred.h"
#include "sim/change/dormancy.h"
#include "sim/data/batch.h"
#include "sim/query/minds.h"
#include "sim/systems/armies.h"
#include "sim/systems/crowd_sort.h"
#include "sim/systems/flows.h"

// Few of the dormant have anything to think about, so they come in larger batches.
enum { DORMANT_BATCH_ROWS = 8 * BATCH_ROWS };

enum { MUSTER_ARMY, SORT_CROWD, SPREAD_FLOWS, FIRST_BATCH };

static bool is_same(const Intent *a, const Intent *b)
{
    return a->going == b->going && a->aim.x == b->aim.x && a->aim.z == b->aim.z &&
           a->speed == b->speed && a->yaw == b->yaw && a->attack == b->attack &&
           a->insists == b->insists;
}

// A thought reads a little of many arrays, at rows that the processor cannot foresee.
__attribute__((always_inline)) static inline void prefetch(const World *world, int row)
{
    const int32_t slot = world->ecs.archetype.slots.items[row];
    __builtin_prefetch(&world->ecs.ids.items[slot]);
    __builtin_prefetch(&world->ecs.archetype.rows.items[slot]);
    __builtin_prefetch(&CREATURES(world, Body)[row]);
    __builtin_prefetch(&CREATURES(world, Health)[row]);
    __builtin_prefetch(&CREATURES(world, Machine)[row]);
    __builtin_prefetch(&CREATURES(world, Intent)[row]);
    __builtin_prefetch(&CREATURES(world, Route)[row].count);
    __builtin_prefetch(&CREATURES(world, Home)[row]);
    __builtin_prefetch(&CREATURES(world, Mind)[row].target);
    __builtin_prefetch(&CREATURES(world, Mind)[row].arriving);
}

static void think(World *world, int row, Outbox *outbox)
{
    Turn *turn = &CREATURES(world, Turn)[row];
    Actor actor = actor_in_row(world, row);
    const Machine *machine = actor.machine;
    const Intent *intent = actor.intent;
    ThoughtResult resolve = {row, *machine, *intent};
    actor.machine = &resolve.machine;
    actor.intent = &resolve.intent;
    actor.outbox = outbox;
    actor.interval = THINK_INTERVAL;
    thought_run(&actor);

    const bool resolved =
        resolve.machine.entered != machine->entered || !is_same(&resolve.intent, intent);
    if (resolved)
        ARRAY_PUSH(outbox->thought_results, resolve);
    if (row >= world->ecs.dormant || actor.interval > THINK_INTERVAL)
        turn->thinks_at = world->tick + actor.interval;
    if (row >= world->ecs.dormant)
        return;
    if (resolved || actor.interval < THINK_INTERVAL || !is_at_rest(&actor))
        actor_defer(&actor, (Deferred){.type = DEFER_ROUSING, .interval = actor.interval});
    else
        doze_begin(&actor, turn);
}

static void think_in_rows(World *world, const int32_t *rows, int count, Outbox *outbox)
{
    enum { AHEAD = 3, MOST_IN_CACHE = 2048 };
    const int prefetched = creature_count(world) > MOST_IN_CACHE ? count : 0;
    for (int i = -AHEAD; i < count; i++) {
        if (i + AHEAD < prefetched)
            prefetch(world, rows[i + AHEAD]);
        if (i >= 0)
            think(world, rows[i], outbox);
    }
}

static void think_awake(Batch batch)
{
    const Turn *turns = CREATURES(batch.world, Turn);
    int32_t due[BATCH_ROWS];
    int count = 0;
    const Tick now = batch.world->tick;
#pragma GCC unroll 4
    for (int row = batch.first; row < batch.first + batch.count; row++) {
        due[count] = row;
        count += turns[row].thinks_at <= now;
    }
    think_in_rows(batch.world, due, count, batch.outbox);
}

static void think_dormant(World *world, int first, Outbox *outbox)
{
    const Turn *turns = CREATURES(world, Turn);
    const int end = min_int(first + DORMANT_BATCH_ROWS, world->ecs.dormant);
    int32_t due[DORMANT_BATCH_ROWS];
    int count = 0;
    for (int row = first; row < end; row++)
        if (doze_is_over(world, &turns[row]) && turns[row].thinks_at <= world->tick &&
            (world->tick - turns[row].thinks_at) % THINK_INTERVAL == 0)
            due[count++] = row;
    think_in_rows(world, due, count, outbox);
    outbox->thoughts = count;
}

static int batch_count(const World *world)
{
    return awake_batch_count(world) +
           (world->ecs.dormant + DORMANT_BATCH_ROWS - 1) / DORMANT_BATCH_ROWS;
}

// The long jobs come first, and the other threads take over the batches that would follow them.
static void run_job(void *context, int job, int thread)
{
    World *world = context;
    const int batch = job - FIRST_BATCH;
    (void)thread;
    if (job == SORT_CROWD)
        crowd_sort(world);
    else if (job == SPREAD_FLOWS)
        flows_advance(world);
    else if (job == MUSTER_ARMY)
        armies_plan_route(world);
    else if (batch < awake_batch_count(world))
        think_awake(awake_batch(world, batch));
    else
        think_dormant(world, (batch - awake_batch_count(world)) * DORMANT_BATCH_ROWS,
                      &world->outboxes.items[batch]);
}

void think_system(World *world)
{
    const int batches = batch_count(world);
    doze_keep_vigil(world);
    world_provide_outboxes(world, batches);
    world_share_out(world, FIRST_BATCH + batches, run_job, world);
    world->doze_watch.thoughts = 0;
    for (int i = awake_batch_count(world); i < batches; i++)
        world->doze_watch.thoughts += world->outboxes.items[i].thoughts;
    deferred_apply(world, batches);
    dormancy_flush(world);
}
