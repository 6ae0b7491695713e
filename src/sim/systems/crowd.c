#include "sim/systems/crowd.h"

#include "sim/change/dormancy.h"
#include "sim/systems/crowd_sort.h"

// The bounds keep a heap of thousands on one spot from costing the square of its size.
enum { MOST_NEIGHBOURS = 12, MOST_PLAYERS_MET = 4, MOST_CANDIDATES = 96 };
enum { MOST_CONTACTS = MOST_NEIGHBOURS + MOST_PLAYERS_MET };

// One that stands, or is stuck fast, looks round only every so many ticks.
enum { WAITING_INTERVAL = 4, WAITING_TOGETHER = 32 };

#define TOLERATED_OVERLAP 0.02f
#define EASING 0.2f // of an overlap, in each tick
#define FASTEST_EASING 0.06f
#define SLIGHTEST_EASING 0.0002f
#define SLIGHTEST_SHARE 0.03f // of the step that it wants
#define LEAST_GAIN 0.006f     // metres added to a step in each tick, in a crowd
#define GAIN_SHARE 0.05f
#define NUDGING_SHARE 0.9f // of the distance at which two touch
#define FAR_AWAY 1000.0f

// Whom each creature of a batch has to reckon with, by their numbers in the index.
typedef struct Contacts {
    int32_t numbers[BATCH_ROWS][MOST_NEIGHBOURS + CROWD_PADDING];
    int32_t count[BATCH_ROWS];
    uint8_t heeding[BATCH_ROWS]; // the creatures that look round in this tick
    int heeding_count;
} Contacts;

// Creatures with about as many contacts each, worked on together.
typedef struct Group {
    int contact_count;
    float radius[LANES], squeeze[LANES];
    float wanted_x[LANES], wanted_z[LANES];
    float step_x[LANES], step_z[LANES];
    float velocity_x[LANES], velocity_z[LANES];
    float gain[LANES];
    float blockers[LANES];
    float easing_x[LANES], easing_z[LANES];
    float press[LANES]; // how far its neighbours are to the right
    struct {
        float x[LANES], z[LANES]; // the offset, and then the direction
        float radius[LANES];
        float velocity_x[LANES], velocity_z[LANES];
        float room[LANES]; // how far the creature may step that way
    } others[MOST_CONTACTS];
} Group;

VECTORISED static void choose_who_heeds(Strides *restrict strides, Contacts *restrict contacts)
{
    const uint32_t now = (uint32_t)strides->batch.world->tick;
    const int32_t all_are_due = now % SETTLING_INTERVAL == 0;
    int32_t heeds[BATCH_ROWS];
    LANES_EACH (i, strides->batch.count) {
        const int32_t is_due =
            ((now + (uint32_t)i / WAITING_TOGETHER) % WAITING_INTERVAL == 0) | all_are_due;
        const int32_t was_moving = (strides->velocity_x[i] != 0) | (strides->velocity_z[i] != 0) |
                                   (strides->knock_x[i] != 0) | (strides->knock_z[i] != 0);
        const int32_t sets_off = ((strides->step_x[i] != 0) | (strides->step_z[i] != 0)) &
                                 (strides->stalled[i] < STALL_TO_VEER);
        heeds[i] = strides->is_alive[i] & (is_due | was_moving | sets_off);
        strides->step_x[i] *= (float)heeds[i];
        strides->step_z[i] *= (float)heeds[i];
        contacts->count[i] = 0;
    }
    contacts->heeding_count = strides_list(strides, heeds, contacts->heeding);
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
    const unsigned near =
        int4_bits((x * x + z * z < reach * reach) & (int4_load(index->slot + first) != self.slot) &
                  ((Int4){0, 1, 2, 3} < end - first));
    const Int4 kept = lanes_kept[near] + first;
    memcpy(numbers, &kept, sizeof kept);
    return bits_set_in_four(near);
}

// Adds those in a run of buckets to so many numbers, and returns how many there then are.
static inline int keep_near_in(const CrowdIndex *index, const int32_t *starts, int width,
                               CrowdBody self, int32_t *numbers, int count)
{
    int32_t first = starts[0];
    const int32_t end = min_int(starts[width], first + MOST_CANDIDATES);
    do
        count =
            min_int(count + keep_near(index, first, end, self, numbers + count), MOST_NEIGHBOURS);
    while ((first += 4) < end);
    return count;
}

VECTORISED static void find_in_layer(const Strides *strides, const CrowdLayer *layer,
                                     Contacts *restrict contacts)
{
    const World *world = strides->batch.world;
    const CrowdIndex index = world->crowd;
    const Buckets buckets = layer->buckets;
    const int32_t *slots = world->ecs.archetype.slots.items + strides->batch.first;
    const int bucket_count = (buckets.strip_mask + 1) * buckets.columns;
    int32_t corner[BATCH_ROWS]; // the north-western bucket of those to be looked through
    int32_t width[BATCH_ROWS];
    int32_t depth[BATCH_ROWS];
    LANES_EACH (i, strides->batch.count) {
        const float distance = strides->radius[i] + LOOK_AHEAD + layer->widest;
        const int west = buckets_column(&buckets, strides->x[i] - distance);
        const int north = buckets_strip(&buckets, strides->z[i] - distance);
        corner[i] = bucket_in(&buckets, north, west);
        width[i] = 1 + buckets_column(&buckets, strides->x[i] + distance) - west;
        depth[i] = 1 + min_int(buckets_strip(&buckets, strides->z[i] + distance) - north,
                               buckets.strip_mask);
    }
    for (int turn = 0; turn < contacts->heeding_count; turn += 2)
        crowd_index_prefetch(&index, buckets.starts.items[corner[contacts->heeding[turn]]]);
    for (int turn = 0; turn < contacts->heeding_count; turn++) {
        const int i = contacts->heeding[turn];
        const CrowdBody self = {
            {strides->x[i], strides->z[i]}, strides->radius[i] + LOOK_AHEAD, slots[i]};
        int count = contacts->count[i];
        int bucket = corner[i];
        for (int left = depth[i]; left > 0; left--) {
            count = keep_near_in(&index, buckets.starts.items + bucket, width[i], self,
                                 contacts->numbers[i], count);
            bucket += buckets.columns;
            bucket -= bucket >= bucket_count ? bucket_count : 0;
        }
        contacts->count[i] = count;
    }
}

// Players are obstacles that never give way.
VECTORISED static void find_player(const Strides *strides, int32_t number,
                                   Contacts *restrict contacts)
{
    const World *world = strides->batch.world;
    const CrowdIndex *index = &world->crowd;
    const Vec2 place = {index->x[number], index->z[number]};
    const float radius = index->radius[number] + LOOK_AHEAD;
    int32_t is_near[BATCH_ROWS];
    LANES_EACH (i, strides->batch.count) {
        const Vec2 offset = {place.x - strides->x[i], place.z - strides->z[i]};
        const float reach = strides->radius[i] + radius +
                            2 * (fabsf(strides->step_x[i]) + fabsf(strides->step_z[i]));
        is_near[i] = (vec2_dot(offset, offset) < square(reach)) & strides->is_alive[i];
    }
    const float feet = position_of(world, ecs_in_slot(&world->ecs, index->slot[number])).y;
    uint8_t near[BATCH_ROWS];
    for (int turn = strides_list(strides, is_near, near) - 1; turn >= 0; turn--) {
        const int i = near[turn];
        if (contacts->count[i] < MOST_CONTACTS && feet < strides->y[i] + strides->kind[i]->height)
            contacts->numbers[i][contacts->count[i]++] = number;
    }
}

// Two on the very same spot part in opposite directions that depend on who they are.
static Vec2 parting(int32_t own_slot, int32_t other_slot)
{
    Random random = random_stream((uint64_t)min_int(own_slot, other_slot),
                                  (uint64_t)max_int(own_slot, other_slot));
    return vec2_scale(yaw_direction(random_between(&random, 0, 360)),
                      own_slot < other_slot ? 1e-4f : -1e-4f);
}

// A lane with fewer contacts than the others is given some that are far away.
static inline void load_lane(Group *group, int lane, const Strides *strides,
                             const Contacts *contacts, int i)
{
    const World *world = strides->batch.world;
    const CrowdIndex *index = &world->crowd;
    const Vec2 place = {strides->x[i], strides->z[i]};
    const bool gathers_speed =
        strides->freer_side[i] && strides->knock_x[i] == 0 && strides->knock_z[i] == 0;
    group->radius[lane] = strides->radius[i];
    group->squeeze[lane] = CREATURES(world, Motion)[strides->batch.first + i].squeeze;
    group->wanted_x[lane] = strides->step_x[i];
    group->wanted_z[lane] = strides->step_z[i];
    group->velocity_x[lane] = strides->velocity_x[i];
    group->velocity_z[lane] = strides->velocity_z[i];
    group->gain[lane] = gathers_speed ? LEAST_GAIN : FAR_AWAY;
    const int count = contacts->count[i];
    for (int k = 0; k < group->contact_count; k++) {
        const int32_t number = contacts->numbers[i][min_int(k, count - 1)];
        Vec2 offset = {k < count ? index->x[number] - place.x : FAR_AWAY,
                       index->z[number] - place.z};
        if (vec2_is_zero(offset))
            offset = parting(world->ecs.archetype.slots.items[strides->batch.first + i],
                             index->slot[number]);
        group->others[k].x[lane] = offset.x;
        group->others[k].z[lane] = offset.z;
        group->others[k].radius[lane] = index->radius[number];
        group->others[k].velocity_x[lane] = index->velocity[number].x;
        group->others[k].velocity_z[lane] = index->velocity[number].z;
    }
}

// It gives up the part of its step that would take it into the contact.
static inline void meet(Group *group, int k, int lane)
{
    const Vec2 offset = {group->others[k].x[lane], group->others[k].z[lane]};
    const Vec2 velocity = {group->others[k].velocity_x[lane], group->others[k].velocity_z[lane]};
    const Vec2 wanted = {group->wanted_x[lane], group->wanted_z[lane]};
    const float distance = vec2_length(offset);
    const Vec2 towards = vec2_scale(offset, 1 / max_float(distance, FLT_MIN));
    const float slimness = 1 - group->squeeze[lane];
    const float both = group->radius[lane] * slimness + fabsf(group->others[k].radius[lane]);
    const float gap = distance - both * slimness;
    const float receding = positive_part(vec2_dot(velocity, towards)) * TICK_SECONDS;
    // Half of a gap each, since the other may be stepping into it too, but all of an overlap.
    const float room = positive_part(receding + gap - positive_part(gap) / 2);
    const float share = 2 * positive_part(group->others[k].radius[lane]) / max_float(both, FLT_MIN);
    const float easing = positive_part(-gap - TOLERATED_OVERLAP) * EASING * share;
    group->others[k].x[lane] = towards.x;
    group->others[k].z[lane] = towards.z;
    group->others[k].room[lane] = room;
    group->easing_x[lane] -= towards.x * easing;
    group->easing_z[lane] -= towards.z * easing;
    group->press[lane] += distance < FAR_AWAY ? vec2_dot(towards, vec2_right(wanted)) : 0;

    Vec2 step = {group->step_x[lane], group->step_z[lane]};
    const float excess = positive_part(vec2_dot(step, towards) - room);
    step = vec2_along(step, towards, -excess);
    // Head on there is no side to slide to, so it picks one.
    const Vec2 side = vec2_right(towards);
    const float aside = vec2_dot(wanted, side) < -1e-5f ? -excess / 2 : excess / 2;
    const float first_aside = group->blockers[lane] == 0 ? aside : 0;
    step = vec2_along(step, side,
                      vec2_dot(step, step) < 0.25f * vec2_dot(wanted, wanted) ? first_aside : 0);
    group->step_x[lane] = step.x;
    group->step_z[lane] = step.z;
    group->blockers[lane] += excess;
}

// Among others it can stop at once but gathers speed gradually, so it cannot shake to and fro.
static inline void conclude(Group *group, int lane, float share)
{
    const Vec2 wanted = {group->wanted_x[lane], group->wanted_z[lane]};
    const Vec2 easing = {group->easing_x[lane], group->easing_z[lane]};
    const Vec2 velocity = {group->velocity_x[lane], group->velocity_z[lane]};
    const Vec2 slid = vec2_scale((Vec2){group->step_x[lane], group->step_z[lane]}, share);
    const float whole = vec2_length(wanted);
    const float pressure = vec2_length(easing);
    const float eased =
        pressure > SLIGHTEST_EASING ? FASTEST_EASING / max_float(pressure, FASTEST_EASING) : 0;
    const float worthwhile = vec2_dot(slid, slid) > square(SLIGHTEST_SHARE * whole) ? 1.0f : 0.0f;
    const Vec2 step = vec2_along(vec2_scale(slid, worthwhile), easing, eased);
    const float per_length = 1 / (vec2_length(step) + 1e-9f);
    const float already = positive_part(vec2_dot(velocity, step)) * TICK_SECONDS * per_length;
    const float gain = max_float(group->gain[lane], GAIN_SHARE * whole);
    const float allowed = min_float((already + gain) * per_length, 1);
    group->step_x[lane] = step.x * allowed;
    group->step_z[lane] = step.z * allowed;
}

VECTORISED static void slide_past(Group *group)
{
    float shares[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        group->step_x[lane] = group->wanted_x[lane];
        group->step_z[lane] = group->wanted_z[lane];
        group->blockers[lane] = group->press[lane] = group->easing_x[lane] = group->easing_z[lane] =
            0;
    }
    for (int k = 0; k < group->contact_count; k++)
        for (int lane = 0; lane < LANES; lane++)
            meet(group, k, lane);
    // Sliding off one may have led into another. It goes only as far as all of them allow.
    for (int lane = 0; lane < LANES; lane++)
        shares[lane] = group->step_x[lane] * group->wanted_x[lane] +
                                   group->step_z[lane] * group->wanted_z[lane] >
                               0
                           ? 1.0f
                           : 0.0f;
    for (int k = 0; k < group->contact_count; k++)
        for (int lane = 0; lane < LANES; lane++) {
            const float room = group->others[k].room[lane] + 1e-5f;
            const float into = group->step_x[lane] * group->others[k].x[lane] +
                               group->step_z[lane] * group->others[k].z[lane];
            shares[lane] = min_float(shares[lane], room / max_float(into, room));
        }
    for (int lane = 0; lane < LANES; lane++)
        conclude(group, lane, shares[lane]);
}

// One that has stopped in a sleeper's place makes it move over, so that they share the way.
static void nudge_sleepers(const Strides *strides, const Contacts *contacts, int i)
{
    const World *world = strides->batch.world;
    const CrowdIndex *index = &world->crowd;
    for (int k = 0; k < contacts->count[i]; k++) {
        const int32_t number = contacts->numbers[i][k];
        const Entity other = ecs_in_slot(&world->ecs, index->slot[number]);
        const Vec2 offset = {index->x[number] - strides->x[i], index->z[number] - strides->z[i]};
        if (ecs_is_dormant(&world->ecs, other) &&
            vec2_length(offset) < NUDGING_SHARE * (strides->radius[i] + index->radius[number]))
            ARRAY_PUSH(strides->batch.outbox->nudged, other);
    }
}

// Lists those that have any contact, with the most first. Returns how many.
static int sort_by_contacts(const Strides *strides, const Contacts *contacts,
                            uint8_t sorted[BATCH_ROWS])
{
    uint8_t listed[BATCH_ROWS];
    const int count = strides_list(strides, contacts->count, listed);
    int starts[MOST_CONTACTS + 1] = {0};
    for (int turn = 0; turn < count; turn++)
        starts[MOST_CONTACTS - contacts->count[listed[turn]] + 1]++;
    for (int i = 0; i < MOST_CONTACTS; i++)
        starts[i + 1] += starts[i];
    for (int turn = 0; turn < count; turn++)
        sorted[starts[MOST_CONTACTS - contacts->count[listed[turn]]]++] = listed[turn];
    return count;
}

void crowd_resolve(Strides *strides)
{
    const CrowdIndex *index = &strides->batch.world->crowd;
    Contacts contacts;
    choose_who_heeds(strides, &contacts);
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        if (index->layers[layer].count > 0)
            find_in_layer(strides, &index->layers[layer], &contacts);
    memcpy(strides->freer_side, contacts.count, sizeof contacts.count);
    for (int32_t number = index->first_player; number < index->end_of_players; number++)
        find_player(strides, number, &contacts);

    const bool has_sleepers = strides->batch.world->ecs.dormant > 0;
    uint8_t sorted[BATCH_ROWS];
    const int count = sort_by_contacts(strides, &contacts, sorted);
    for (int first = 0; first < count; first += LANES) {
        Group group;
        group.contact_count = contacts.count[sorted[first]];
        for (int lane = 0; lane < LANES; lane++)
            load_lane(&group, lane, strides, &contacts, sorted[min_int(first + lane, count - 1)]);
        slide_past(&group);
        for (int lane = 0; lane < min_int(LANES, count - first); lane++) {
            const int i = sorted[first + lane];
            if (has_sleepers &&
                CREATURES(strides->batch.world, Intent)[strides->batch.first + i].going ==
                    GOING_NOWHERE)
                nudge_sleepers(strides, &contacts, i);
            strides->step_x[i] = group.step_x[lane];
            strides->step_z[i] = group.step_z[lane];
            strides->freer_side[i] = strides->freer_side[i] ? (group.press[lane] > 0 ? -1 : 1) : 0;
        }
    }
}
