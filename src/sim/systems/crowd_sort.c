#include "sim/systems/crowd_sort.h"

enum { BUCKETS_PER_BODY = 4, SPARE_BUCKETS = 256, NOT_INDEXED = -1, PREFETCHED_ROWS = 16 };

static Bounds bounds_of(const Body *bodies, int count)
{
    Bounds bounds = NO_BOUNDS;
    for (int i = 0; i < count; i++)
        bounds_take_in(&bounds, flat(bodies[i].position));
    return bounds;
}

// A bucket is as wide as what a body has to look through, so that is two of them each way.
static void lay_out(CrowdLayer *layer, Bounds bounds, int most)
{
    buckets_lay_out(&layer->buckets, layer->widest > 0 ? bounds : NO_BOUNDS,
                    2 * (2 * layer->widest + LOOK_AHEAD) + 0.01f, most);
}

// The census has found the layer's widest. Numbers begin at `number`, and it returns the next.
static inline int32_t sort_layer(World *world, CrowdLayer *layer, int first, int end,
                                 int32_t number, bool is_giants, bool is_mixed)
{
    const CrowdIndex index = world->crowd;
    const Body *bodies = CREATURES(world, Body);
    const Machine *machines = CREATURES(world, Machine);
    Buckets buckets = layer->buckets;
    for (int row = first; row < end; row++) {
        const bool belongs =
            machines[row].state != STATE_DEAD &&
            (!is_mixed || (kind_of_body(world, &bodies[row])->radius > GIANT_RADIUS) == is_giants);
        index.scratch[row] =
            belongs ? bucket_holding(&buckets, flat(bodies[row].position)) : NOT_INDEXED;
        if (belongs)
            buckets_tally(&buckets, index.scratch[row]);
    }
    const int32_t next = buckets_number(&buckets, number);
    layer->count = next - number;
    for (int row = first; row < end; row++)
        if (index.scratch[row] != NOT_INDEXED)
            index.scratch[row] = buckets_take(&buckets, index.scratch[row]);

    const Motion *motions = CREATURES(world, Motion);
    const int32_t *slots = world->ecs.archetype.slots.items;
    for (int row = first; row < end; row++) {
        const int32_t coming = index.scratch[min_int(row + PREFETCHED_ROWS, end - 1)];
        crowd_index_prefetch(&index, max_int(coming, 0));
        const int32_t own = index.scratch[row];
        if (own == NOT_INDEXED)
            continue;
        const float radius = kind_of_body(world, &bodies[row])->radius;
        index.x[own] = bodies[row].position.x;
        index.z[own] = bodies[row].position.z;
        index.radius[own] = radius * (motions[row].squeeze > 0 ? motions[row].squeeze - 1 : 1);
        index.velocity[own] = flat(motions[row].velocity);
        index.slot[own] = slots[row];
    }
    return next;
}

// Into two layers, the second for giants, with numbers from `first` on, as their rows are.
static void sort_rows(World *world, CrowdLayer layers[2], int first, int end)
{
    const Bounds bounds =
        end > first ? bounds_of(CREATURES(world, Body) + first, end - first) : NO_BOUNDS;
    const bool is_mixed = layers[0].widest > 0 && layers[1].widest > 0;
    int32_t number = first;
    for (int i = 0; i < 2; i++) {
        lay_out(&layers[i], bounds, BUCKETS_PER_BODY * (end - first) + SPARE_BUCKETS);
        layers[i].count = 0;
        if (layers[i].widest > 0)
            number = sort_layer(world, &layers[i], first, end, number, i == 1, is_mixed);
    }
}

void crowd_sort(World *world)
{
    CrowdIndex *index = &world->crowd;
    crowd_index_reserve(index, creature_count(world) + ROW_COUNT(world, Player));
    if (!index->is_current || index->revision != world->ecs.dormant_revision)
        sort_rows(world, &index->layers[LAYER_DORMANT], 0, world->ecs.dormant);
    index->revision = world->ecs.dormant_revision;
    index->is_current = true;
    sort_rows(world, &index->layers[LAYER_AWAKE], world->ecs.dormant, creature_count(world));

    index->first_player = index->end_of_players = creature_count(world);
    PLAYERS_EACH (who, world) {
        if (!is_alive(world, who) || GET(world, Player, who)->noclip)
            continue;
        const int number = index->end_of_players++;
        index->x[number] = position_of(world, who).x;
        index->z[number] = position_of(world, who).z;
        index->radius[number] = kind_of(world, who)->radius;
        index->velocity[number] = (Vec2){0, 0};
        index->slot[number] = who.slot;
    }
}
