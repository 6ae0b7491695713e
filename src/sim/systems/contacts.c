#include "sim/systems/contacts.h"

#include "sim/change/dormancy.h"
#include "sim/systems/crowd_sort.h"

// In one strip of buckets.
enum { MOST_CANDIDATES = 96 };

// One that stands, or is stuck fast, looks round only every so many ticks.
enum { WAITING_INTERVAL = 4 };

VECTORISED static Subset choose_who_heeds(Movers *movers)
{
    const int32_t is_due = movers_are_due(movers, WAITING_INTERVAL) ||
                           movers->batch.world->tick % SETTLING_INTERVAL == 0;
    int32_t heeds[RUN_ROWS];
    LANES_EACH (i, movers->batch.count) {
        const int32_t was_moving = (movers->velocity_x[i] != 0) | (movers->velocity_z[i] != 0) |
                                   (movers->knock_x[i] != 0) | (movers->knock_z[i] != 0);
        const int32_t sets_off = ((movers->step_x[i] != 0) | (movers->step_z[i] != 0)) &
                                 (movers->stalled[i] < STALL_TO_VEER);
        heeds[i] = movers->is_alive[i] & (is_due | was_moving | sets_off);
        movers->step_x[i] *= (float)heeds[i];
        movers->step_z[i] *= (float)heeds[i];
    }
    return movers_flagged(movers, heeds);
}

// Whether one is near is a coin toss that a processor cannot predict, so four are tried at once,
// and kept or dropped without a branch.
static inline int keep_near(const CrowdIndex *index, int32_t first, int32_t end, CrowdBody self,
                            int32_t *numbers)
{
    static const Int4 lanes_kept[16] = {
        {0}, {0},    {1},    {0, 1},    {2},    {0, 2},    {1, 2},    {0, 1, 2},
        {3}, {0, 3}, {1, 3}, {0, 1, 3}, {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
    const Float4 x = float4_load(index->x + first) - self.position.x;
    const Float4 z = float4_load(index->z + first) - self.position.z;
    const Float4 reach = (Float4)(int4_load(index->radius + first) & INT32_MAX) + self.radius;
    const Int4 numbered = (Int4){0, 1, 2, 3} + first;
    const unsigned near = int4_bits((x * x + z * z < reach * reach) & (numbered < end) &
                                    ~(int4_load(index->slot + first) == self.slot));
    const Int4 kept = lanes_kept[near] + first;
    memcpy(numbers, &kept, sizeof kept);
    return bits_set_in_four(near);
}

// The bodies that each creature of a run has to look through in one strip of buckets.
typedef struct Candidates {
    int32_t first[RUN_ROWS], end[RUN_ROWS]; // numbers in the index
    int32_t first_is_other[RUN_ROWS];       // 0 if it is the creature itself
} Candidates;

VECTORISED static void keep_near_in(const Movers *restrict movers, Subset who,
                                    const Candidates *restrict candidates,
                                    Contacts *restrict contacts)
{
    const World *world = movers->batch.world;
    const CrowdIndex index = world->crowd;
    const int32_t *slots = world->ecs.archetype.slots.items + movers->batch.first;
    SUBSET_EACH (i, crowd_index_is_large(&index) ? who : 0)
        crowd_index_prefetch(&index, candidates->first[i]);
    SUBSET_EACH (i, who) {
        const CrowdBody self = {
            {movers->x[i], movers->z[i]}, movers->radius[i] + LOOK_AHEAD, slots[i]};
        int32_t *numbers = contacts->numbers[i];
        int32_t first = candidates->first[i];
        const int32_t end = candidates->end[i];
        int count = contacts->count[i];
        do
            count = min_int(count + keep_near(&index, first, end, self, numbers + count),
                            MOST_NEIGHBOURS);
        while ((first += 4) < end);
        contacts->count[i] = count;
    }
}

// The buckets that each creature of a run has yet to look through.
typedef struct Windows {
    int32_t west[RUN_ROWS]; // the first in the next strip
    int32_t east[RUN_ROWS]; // and the one after the last
    int32_t strips[RUN_ROWS];
} Windows;

static void open_windows(const Movers *movers, const CrowdLayer *layer, Windows *restrict windows)
{
    const Buckets buckets = layer->buckets;
    LANES_EACH (i, movers->batch.count) {
        const float distance = movers->radius[i] + LOOK_AHEAD + layer->widest;
        const int north = buckets_strip(&buckets, movers->z[i] - distance);
        const int south = buckets_strip(&buckets, movers->z[i] + distance);
        const int west = buckets_column(&buckets, movers->x[i] - distance);
        const int east = buckets_column(&buckets, movers->x[i] + distance);
        windows->west[i] = bucket_in(&buckets, north, west);
        windows->east[i] = bucket_in(&buckets, north, east + 1);
        windows->strips[i] = 1 + min_int(south - north, buckets.strip_mask);
    }
}

// One that has no strip left stays at its last.
static void move_south(const Movers *movers, const Buckets *buckets, Windows *restrict windows)
{
    const int columns = buckets->columns;
    const int all = (buckets->strip_mask + 1) * columns;
    LANES_EACH (i, movers->batch.count) {
        const int32_t onward = columns - (windows->west[i] + columns >= all ? all : 0);
        windows->strips[i]--;
        windows->west[i] += windows->strips[i] > 0 ? onward : 0;
        windows->east[i] += windows->strips[i] > 0 ? onward : 0;
    }
}

// Returns those who have any candidate but themselves, which in the open most do not.
static Subset find_candidates(const Movers *movers, const Buckets *buckets, const Windows *windows,
                              Candidates *restrict candidates)
{
    const World *world = movers->batch.world;
    const int32_t *slots = world->ecs.archetype.slots.items + movers->batch.first;
#pragma GCC unroll 2
    for (int i = 0, count = movers->batch.count; i < count; i++) {
        candidates->first[i] = buckets->starts.items[windows->west[i]];
        candidates->end[i] = buckets->starts.items[windows->east[i]];
        candidates->first_is_other[i] = world->crowd.slot[candidates->first[i]] ^ slots[i];
    }
    int32_t has_company[RUN_ROWS];
    LANES_EACH (i, movers->batch.count) {
        const int32_t count = min_int(candidates->end[i] - candidates->first[i], MOST_CANDIDATES);
        has_company[i] = count > !candidates->first_is_other[i];
        candidates->end[i] = candidates->first[i] + count;
    }
    return movers_flagged(movers, has_company);
}

VECTORISED static void find_in_layer(const Movers *movers, Subset heeding, const CrowdLayer *layer,
                                     Contacts *restrict contacts)
{
    Windows windows;
    Candidates candidates = {0};
    open_windows(movers, layer, &windows);
    for (; heeding; heeding &= movers_flagged(movers, windows.strips)) {
        const Subset in_company = find_candidates(movers, &layer->buckets, &windows, &candidates);
        keep_near_in(movers, heeding & in_company, &candidates, contacts);
        move_south(movers, &layer->buckets, &windows);
    }
}

// Players are obstacles that never give way.
VECTORISED static void find_player(const Movers *movers, int32_t number,
                                   Contacts *restrict contacts)
{
    const World *world = movers->batch.world;
    const CrowdIndex *index = &world->crowd;
    const Vec2 place = {index->x[number], index->z[number]};
    const float radius = index->radius[number] + LOOK_AHEAD;
    int32_t is_near[RUN_ROWS];
    LANES_EACH (i, movers->batch.count) {
        const Vec2 offset = {place.x - movers->x[i], place.z - movers->z[i]};
        const float reach =
            movers->radius[i] + radius + 2 * (fabsf(movers->step_x[i]) + fabsf(movers->step_z[i]));
        is_near[i] = (vec2_dot(offset, offset) < square(reach)) & movers->is_alive[i];
    }
    const float feet = position_of(world, ecs_in_slot(&world->ecs, index->slot[number])).y;
    SUBSET_EACH (i, movers_flagged(movers, is_near))
        if (contacts->count[i] < MOST_CONTACTS && feet < movers->y[i] + movers->kind[i]->height)
            contacts->numbers[i][contacts->count[i]++] = number;
}

void contacts_find(Movers *movers, Contacts *contacts)
{
    const CrowdIndex *index = &movers->batch.world->crowd;
    const Subset heeding = choose_who_heeds(movers);
    memset(contacts->count, 0, sizeof contacts->count);
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        if (index->layers[layer].count > 0)
            find_in_layer(movers, heeding, &index->layers[layer], contacts);
    memcpy(contacts->creature_count, contacts->count, sizeof contacts->count);
    for (int32_t number = index->first_player; number < index->end_of_players; number++)
        find_player(movers, number, contacts);
}
