// Searches are served in a circle, starting where the last tick stopped, so nobody starves. A
// search always runs to its end; one that overspends is paid for in the following ticks.
//
// A large world deals them out to several queues, each with its share of the budget, which threads
// can serve at once.
#include "sim/systems/systems.h"

#include "sim/data/batch.h"
#include "sim/systems/flows.h"
#include "sim/systems/routes.h"

// The budget grows with the number of creatures, so each waits about as long in any crowd.
enum { LEAST_WORK_PER_TICK = 2500, CREATURES_PER_WORK = 2 };

enum { MOST_QUEUES = 16, CREATURES_PER_QUEUE = 2048 };

typedef struct Queue {
    int next; // in the circle
    int work[BODY_CLASSES];
} Queue;

typedef struct Round {
    World *world;
    ARRAY(int32_t) rows; // in order
    int first;           // among those
    int queue_count, allowance;
    Queue queues[MOST_QUEUES];
} Round;

static int32_t row_in_turn(const Round *round, int turn)
{
    return round->rows.items[(round->first + turn) % round->rows.count];
}

static void serve(void *context, int number, int thread)
{
    Round *round = context;
    World *world = round->world;
    Queue queue = {.next = number};
    if (!world->searches[thread])
        world->searches[thread] = search_new();
    for (int spent = 0; queue.next < round->rows.count && spent < round->allowance;
         queue.next += round->queue_count) {
        const int32_t row = row_in_turn(round, queue.next);
        const Kind *kind = kind_of_body(world, &CREATURES(world, Body)[row]);
        const int work = route_search(world, row, world->searches[thread]);
        queue.work[body_class_index(body_class_of(kind))] += work;
        spent += work;
    }
    round->queues[number] = queue;
}

static void charge_for_searches(const Round *round)
{
    World *world = round->world;
    int unserved = round->rows.count;
    for (int i = 0; i < round->queue_count; i++)
        unserved = min_int(unserved, round->queues[i].next);
    world->path_cursor = row_in_turn(round, unserved);
    for (int body = 0; body < BODY_CLASSES; body++) {
        int work = 0;
        for (int i = 0; i < round->queue_count; i++)
            work += round->queues[i].work[body];
        world->path_credit -= work;
        if (work > 0)
            nav_note_searches(world->nav, body_class_at(body), work);
    }
}

void path_system(World *world)
{
    const int budget = LEAST_WORK_PER_TICK + awake_count(world) / CREATURES_PER_WORK;
    world->path_credit = min_int(world->path_credit + budget, budget);
    Round round = {.world = world};
    for (int i = 0; i < awake_batch_count(world); i++) {
        Outbox *outbox = &world->outboxes.items[i];
        flows_note_uses(world, outbox);
        ARRAY_EACH (const int32_t, row, outbox->searchers) {
            round.first += *row < world->path_cursor;
            ARRAY_PUSH(round.rows, *row);
        }
        outbox->searchers.count = 0;
    }
    if (round.rows.count > 0 && world->path_credit > 0) {
        round.queue_count = min_int(
            min_int(1 + awake_count(world) / CREATURES_PER_QUEUE, MOST_QUEUES), round.rows.count);
        round.allowance = 1 + world->path_credit / round.queue_count;
        world_share_out(world, round.queue_count, serve, &round);
        charge_for_searches(&round);
    }
    ARRAY_FREE(round.rows);
}
