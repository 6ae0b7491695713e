#include "sim/change/heaps.h"

#include "sim/change/spawn.h"
#include "sim/query/anatomy.h"
#include "sim/query/players.h"

#define GATHERING_RADIUS 4.0f
#define THROWN_RADIUS 0.5f // so that a player can lay things out

enum { FEWEST_IN_HEAP = 13, MOST_CONSIDERED = 256 };

// The drops that may be merged, sorted by place.
typedef struct Litter {
    Buckets buckets;
    Entities drops;
} Litter;

// What `spawn` has put down, which has no item, stays as it was put. A full heap takes no more.
static bool can_merge(const World *world, const Drop *drop)
{
    return drop->landed && drop->stack.item != NO_SECTION && drop->stack.count > 0 &&
           drop->stack.count < config_kind(world->config, drop->stack.item)->item.stack;
}

static Vec2 place_of(const World *world, Entity drop)
{
    return flat(position_of(world, drop));
}

static Litter sort_litter(const World *world)
{
    Entities listed = {0};
    Bounds bounds = NO_BOUNDS;
    for (int row = 0; row < ROW_COUNT(world, Drop); row++)
        if (can_merge(world, ROW(world, Drop, row))) {
            ARRAY_PUSH(listed, OWNER(world, Drop, row));
            bounds_take_in(&bounds, place_of(world, OWNER(world, Drop, row)));
        }
    Litter litter = {0};
    if (listed.count == 0)
        return litter;
    buckets_lay_out(&litter.buckets, bounds, GATHERING_RADIUS, listed.count);
    ARRAY_EACH (const Entity, drop, listed)
        buckets_tally(&litter.buckets, bucket_holding(&litter.buckets, place_of(world, *drop)));
    buckets_number(&litter.buckets, 0);
    ARRAY_RESERVE(litter.drops, listed.count);
    ARRAY_EACH (const Entity, drop, listed)
        litter.drops.items[buckets_take(
            &litter.buckets, bucket_holding(&litter.buckets, place_of(world, *drop)))] = *drop;
    litter.drops.count = listed.count;
    ARRAY_FREE(listed);
    return litter;
}

// What a player has just thrown down must not join a heap that they would pick up at once.
static bool lie_together(const World *world, Entity first, Entity second)
{
    const Drop *a = GET(world, Drop, first);
    const Drop *b = GET(world, Drop, second);
    return can_merge(world, b) && a->stack.item == b->stack.item &&
           a->stack.wear == b->stack.wear && a->thrown == b->thrown &&
           (!a->thrown || owner_of(world, first).id == owner_of(world, second).id) &&
           distance_between(world, first, second) <=
               (a->thrown ? THROWN_RADIUS : GATHERING_RADIUS) &&
           ray_is_clear(world->terrain, middle_of(world, first), middle_of(world, second));
}

// The heap lasts as long as the newest thing in it would have.
static void pour(World *world, Entity from, Drop *heap)
{
    Drop *drop = GET(world, Drop, from);
    const int room = config_kind(world->config, heap->stack.item)->item.stack - heap->stack.count;
    const int moved = min_int(drop->stack.count, room);
    heap->stack.count += moved;
    heap->dropped_at = max_int(heap->dropped_at, drop->dropped_at);
    drop->stack.count -= moved;
    if (drop->stack.count == 0)
        spawn_remove(world, from);
}

// All go to the largest, so that a heap stays where it is as it grows.
static void gather_round(World *world, const Litter *litter, Entity newcomer)
{
    Entity alike[MOST_CONSIDERED];
    int count = 0;
    int total = 0;
    Drop *heap = GET(world, Drop, newcomer);
    Nearby near = nearby(&litter->buckets, place_of(world, newcomer), GATHERING_RADIUS);
    for (int32_t number; count < MOST_CONSIDERED && (number = nearby_next(&near)) >= 0;) {
        const Entity other = litter->drops.items[number];
        if (!lie_together(world, newcomer, other))
            continue;
        Drop *drop = GET(world, Drop, other);
        alike[count++] = other;
        total += drop->stack.count;
        heap = drop->stack.count > heap->stack.count ? drop : heap;
    }
    for (int i = 0; i < count && total >= FEWEST_IN_HEAP; i++) {
        Drop *drop = GET(world, Drop, alike[i]);
        if (drop == heap)
            continue;
        pour(world, alike[i], heap);
        heap = drop->stack.count > 0 ? drop : heap;
    }
}

void heaps_gather(World *world, const Entities *landed)
{
    if (landed->count == 0)
        return;
    Litter litter = sort_litter(world);
    ARRAY_EACH (const Entity, drop, *landed)
        if (can_merge(world, GET(world, Drop, *drop)))
            gather_round(world, &litter, *drop);
    ARRAY_FREE(litter.buckets.starts);
    ARRAY_FREE(litter.drops);
}
