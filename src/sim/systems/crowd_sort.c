#include "sim/systems/crowd_sort.h"

#include "core/transpose.h"
#include "sim/query/anatomy.h"

enum { BUCKETS_PER_BODY = 4, SPARE_BUCKETS = 256, NOT_INDEXED = -1, PREFETCHED_ROWS = 16 };
enum { PLACES_AT_ONCE = 256 };

// Where some consecutive creatures are, in arrays that vector instructions can read.
typedef struct Places {
    int count;
    float x[PLACES_AT_ONCE], y[PLACES_AT_ONCE], z[PLACES_AT_ONCE], yaw[PLACES_AT_ONCE];
} Places;

static inline void read_places(const World *world, int first, int end, Places *places)
{
    places->count = min_int(end - first, PLACES_AT_ONCE);
    transpose_to_columns(CREATURES(world, Body) + first, sizeof(Body), places->count,
                         (FloatColumns){places->x, places->y, places->z, places->yaw});
}

static Bounds bounds_of(const World *world, int first, int end)
{
    Bounds bounds = NO_BOUNDS;
    Places places;
    for (int row = first; row < end; row += PLACES_AT_ONCE) {
        read_places(world, row, end, &places);
        bounds_take_in_all(&bounds, places.x, places.z, sizeof(float), places.count);
    }
    return bounds;
}

// A bucket is as wide as what a body has to look through, so that is two of them each way.
static void lay_out(CrowdLayer *layer, Bounds bounds, int most)
{
    buckets_lay_out(&layer->buckets, layer->widest > 0 ? bounds : NO_BOUNDS,
                    2 * (2 * layer->widest + LOOK_AHEAD) + 0.01f, most);
}

// Notes the bucket of each row in the index's scratch, whether or not it belongs to the layer.
static void find_buckets(const World *world, Buckets buckets, int first, int end)
{
    Places places;
    for (int row = first; row < end; row += PLACES_AT_ONCE) {
        int32_t *scratch = world->crowd.scratch + row;
        read_places(world, row, end, &places);
#pragma omp simd
        for (int i = 0; i < places.count; i++)
            scratch[i] = bucket_holding(&buckets, (Vec2){places.x[i], places.z[i]});
    }
}

static void leave_out_other_size(const World *world, int first, int end, bool is_giants)
{
    for (int row = first; row < end; row++)
        if ((kind_of_body(world, &CREATURES(world, Body)[row])->radius > GIANT_RADIUS) != is_giants)
            world->crowd.scratch[row] = NOT_INDEXED;
}

static void tally(const World *world, Buckets buckets, int first, int end)
{
    const Machine *machines = CREATURES(world, Machine);
    int32_t *scratch = world->crowd.scratch;
#pragma GCC unroll 4
    for (int row = first; row < end; row++) {
        if (machines[row].state == STATE_DEAD)
            scratch[row] = NOT_INDEXED;
        else if (scratch[row] != NOT_INDEXED)
            buckets_tally(&buckets, scratch[row]);
    }
}

static inline void take_places(const World *world, Buckets buckets, int first, int end,
                               bool prefetches)
{
    const CrowdIndex index = world->crowd;
    const Body *bodies = CREATURES(world, Body);
    const Motion *motions = CREATURES(world, Motion);
    const int32_t *slots = world->ecs.archetype.slots.items;
    for (int row = first; row < end; row++) {
        if (prefetches) {
            const int coming = index.scratch[min_int(row + PREFETCHED_ROWS, end - 1)];
            crowd_index_prefetch(&index, buckets.starts.items[coming + 1]);
        }
        if (index.scratch[row] == NOT_INDEXED)
            continue;
        const int32_t own = buckets_take(&buckets, index.scratch[row]);
        const float radius = kind_of_body(world, &bodies[row])->radius;
        index.x[own] = bodies[row].position.x;
        index.z[own] = bodies[row].position.z;
        index.radius[own] = motions[row].squeeze > 0 ? radius * (motions[row].squeeze - 1) : radius;
        index.velocity[own] = flat(motions[row].velocity);
        index.slot[own] = slots[row];
    }
}

// Into two layers, the second for giants, with numbers from `first` on, as their rows are. The
// census has found the widest of each.
VECTORISED static void sort_rows(World *world, CrowdLayer layers[2], int first, int end)
{
    const Bounds bounds = bounds_of(world, first, end);
    const bool is_mixed = layers[0].widest > 0 && layers[1].widest > 0;
    int32_t number = first;
    for (int i = 0; i < 2; i++) {
        lay_out(&layers[i], bounds, BUCKETS_PER_BODY * (end - first) + SPARE_BUCKETS);
        layers[i].count = 0;
        if (layers[i].widest == 0)
            continue;
        find_buckets(world, layers[i].buckets, first, end);
        if (is_mixed)
            leave_out_other_size(world, first, end, i == 1);
        tally(world, layers[i].buckets, first, end);
        layers[i].count = buckets_number(&layers[i].buckets, number) - number;
        number += layers[i].count;
        if (crowd_index_is_large(&world->crowd))
            take_places(world, layers[i].buckets, first, end, true);
        else
            take_places(world, layers[i].buckets, first, end, false);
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
        if (!is_alive(world, who) || GET(world, Player, who)->noclip ||
            height_over_ground(world, who) > LEVEL_HEIGHT / 2)
            continue;
        const int number = index->end_of_players++;
        index->x[number] = position_of(world, who).x;
        index->z[number] = position_of(world, who).z;
        index->radius[number] = kind_of(world, who)->radius;
        index->velocity[number] = (Vec2){0, 0};
        index->slot[number] = who.slot;
    }
}
