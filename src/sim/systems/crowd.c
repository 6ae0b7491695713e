#include "sim/systems/crowd.h"

#include "sim/systems/contacts.h"

#define TOLERATED_OVERLAP 0.02f
#define EASING 0.2f // of an overlap, in each tick
#define FASTEST_EASING 0.06f
#define SLIGHTEST_EASING 0.0002f
#define SLIGHTEST_SHARE 0.03f // of the step that it wants
#define LEAST_GAIN 0.006f     // metres added to a step in each tick, in a crowd
#define GAIN_SHARE 0.05f
#define NUDGING_SHARE 0.9f // of the distance at which two touch
#define FAR_AWAY 1000.0f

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

// Two on the very same spot part in opposite directions that depend on who they are.
static Vec2 parting(int32_t own_slot, int32_t other_slot)
{
    Random random = random_stream((uint64_t)min_int(own_slot, other_slot),
                                  (uint64_t)max_int(own_slot, other_slot));
    return vec2_scale(yaw_direction(random_between(&random, 0, 360)),
                      own_slot < other_slot ? 1e-4f : -1e-4f);
}

static inline void load_contact(Group *group, int k, int lane, const Movers *movers, int i,
                                int32_t number)
{
    const World *world = movers->batch.world;
    const CrowdIndex *index = &world->crowd;
    Vec2 offset = {index->x[number] - movers->x[i], index->z[number] - movers->z[i]};
    if (vec2_is_zero(offset))
        offset =
            parting(world->ecs.archetype.slots.items[movers->batch.first + i], index->slot[number]);
    group->others[k].x[lane] = offset.x;
    group->others[k].z[lane] = offset.z;
    group->others[k].radius[lane] = index->radius[number];
    group->others[k].velocity_x[lane] = index->velocity[number].x;
    group->others[k].velocity_z[lane] = index->velocity[number].z;
}

// Where a lane has fewer contacts than the others, or no creature, it has some that are far away.
static void load_group(Group *restrict group, const Movers *movers, const Contacts *contacts,
                       const uint8_t *members, int count)
{
    group->contact_count = contacts->count[members[0]];
    for (int k = 0; k < group->contact_count; k++)
        for (int lane = 0; lane < LANES; lane++) {
            group->others[k].x[lane] = FAR_AWAY;
            group->others[k].z[lane] = group->others[k].radius[lane] = 0;
            group->others[k].velocity_x[lane] = group->others[k].velocity_z[lane] = 0;
        }
    for (int lane = 0; lane < count; lane++) {
        const int i = members[lane];
        const bool gathers_speed =
            contacts->creature_count[i] > 0 && movers->knock_x[i] == 0 && movers->knock_z[i] == 0;
        group->radius[lane] = movers->radius[i];
        group->squeeze[lane] = movers->squeeze[i];
        group->wanted_x[lane] = movers->step_x[i];
        group->wanted_z[lane] = movers->step_z[i];
        group->velocity_x[lane] = movers->velocity_x[i];
        group->velocity_z[lane] = movers->velocity_z[i];
        group->gain[lane] = gathers_speed ? LEAST_GAIN : FAR_AWAY;
        for (int k = 0; k < contacts->count[i]; k++)
            load_contact(group, k, lane, movers, i, contacts->numbers[i][k]);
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
        group->blockers[lane] = group->press[lane] = 0;
        group->easing_x[lane] = group->easing_z[lane] = 0;
    }
    for (int k = 0; k < group->contact_count; k++)
        for (int lane = 0; lane < LANES; lane++)
            meet(group, k, lane);
    // Sliding off one may have led into another. It goes only as far as all of them allow.
    for (int lane = 0; lane < LANES; lane++) {
        const float onward = group->step_x[lane] * group->wanted_x[lane] +
                             group->step_z[lane] * group->wanted_z[lane];
        shares[lane] = onward > 0 ? 1.0f : 0.0f;
    }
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
static void nudge_sleepers(const Movers *movers, const Contacts *contacts, int i)
{
    const World *world = movers->batch.world;
    const CrowdIndex *index = &world->crowd;
    for (int k = 0; k < contacts->count[i]; k++) {
        const int32_t number = contacts->numbers[i][k];
        const Entity other = ecs_in_slot(&world->ecs, index->slot[number]);
        const Vec2 offset = {index->x[number] - movers->x[i], index->z[number] - movers->z[i]};
        if (ecs_is_dormant(&world->ecs, other) &&
            vec2_length(offset) < NUDGING_SHARE * (movers->radius[i] + index->radius[number]))
            ARRAY_PUSH(movers->batch.outbox->nudged, other);
    }
}

// Lists those that have any contact, with the most first. Returns how many.
static int sort_by_contacts(const Movers *movers, const Contacts *contacts,
                            uint8_t sorted[RUN_ROWS])
{
    const Subset touching = movers_flagged(movers, contacts->count);
    int starts[MOST_CONTACTS + 1] = {0};
    SUBSET_EACH (i, touching)
        starts[MOST_CONTACTS - contacts->count[i] + 1]++;
    for (int i = 0; i < MOST_CONTACTS; i++)
        starts[i + 1] += starts[i];
    SUBSET_EACH (i, touching)
        sorted[starts[MOST_CONTACTS - contacts->count[i]]++] = (uint8_t)i;
    return starts[MOST_CONTACTS];
}

void crowd_resolve(Movers *movers)
{
    Contacts contacts;
    contacts_find(movers, &contacts);
    memset(movers->freer_side, 0, sizeof movers->freer_side);
    const bool has_sleepers = movers->batch.world->ecs.dormant > 0;
    uint8_t sorted[RUN_ROWS];
    const int count = sort_by_contacts(movers, &contacts, sorted);
    Group group;
    memset(&group, 0, offsetof(Group, others)); // for lanes that stay empty
    for (int first = 0; first < count; first += LANES) {
        load_group(&group, movers, &contacts, sorted + first, min_int(LANES, count - first));
        slide_past(&group);
        for (int lane = 0; lane < min_int(LANES, count - first); lane++) {
            const int i = sorted[first + lane];
            if (has_sleepers &&
                CREATURES(movers->batch.world, Intent)[movers->batch.first + i].going ==
                    GOING_NOWHERE)
                nudge_sleepers(movers, &contacts, i);
            movers->step_x[i] = group.step_x[lane];
            movers->step_z[i] = group.step_z[lane];
            if (contacts.creature_count[i] > 0)
                movers->freer_side[i] = group.press[lane] > 0 ? -1 : 1;
        }
    }
}
