#include "sim/crowd.h"

#include "sim/anatomy.h"

enum { MOST_CONTACTS = 12, MOST_CANDIDATES = 96 };

#define LOOK_AHEAD 0.15f
#define TOLERATED_OVERLAP 0.02f
#define EASING 0.2f // of an overlap, in each tick
#define FASTEST_EASING 0.06f
#define LEAST_GAIN 0.004f // metres added to a step in each tick
#define GAIN_SHARE 0.035f

typedef struct Contact {
    Vec2 towards; // of unit length
    float room;   // how far the creature may step that way
} Contact;

typedef struct Surroundings {
    Contact contacts[MOST_CONTACTS + 1];
    int count;
    Vec2 easing;
} Surroundings;

// Two on the very same spot part in opposite directions that depend on who they are.
static Vec2 parting(int32_t own_slot, int32_t other_slot)
{
    Random random = random_stream((uint64_t)min_int(own_slot, other_slot),
                                  (uint64_t)max_int(own_slot, other_slot));
    return vec2_scale(yaw_direction(random_between(&random, 0, 360)),
                      own_slot < other_slot ? 1.0f : -1.0f);
}

static inline void meet(Surroundings *around, const Neighbour *self, const Neighbour *other,
                        Vec2 offset)
{
    const float distance = vec2_length(offset);
    const Vec2 towards =
        distance > 1e-4f ? vec2_scale(offset, 1 / distance) : parting(self->slot, other->slot);
    const float gap = distance - self->radius - other->radius;
    const float receding = max_float(vec2_dot(other->velocity, towards), 0) * TICK_SECONDS;
    // Half the gap each, since the other may be stepping into it too.
    around->contacts[around->count++] =
        (Contact){towards, gap > 0 ? gap / 2 + receding : max_float(receding + gap, 0)};
    if (gap < -TOLERATED_OVERLAP) {
        const float share = 2 * other->radius / (self->radius + other->radius);
        around->easing =
            vec2_along(around->easing, towards, (gap + TOLERATED_OVERLAP) * EASING * share);
    }
}

static void meet_player(Surroundings *around, const World *world, const Neighbour *self,
                        float stride)
{
    const vec3s feet = position_of(world, world->player);
    const Vec2 offset = vec2_sub(flat(feet), self->position);
    const Neighbour player = {.position = flat(feet),
                              .radius = kind_of(world, world->player)->radius,
                              .slot = world->player.slot};
    if (vec2_dot(offset, offset) >=
            square(self->radius + player.radius + 2 * stride + LOOK_AHEAD) ||
        GET(world, Player, world->player)->noclip || !is_alive(world, world->player))
        return;
    if (feet.y < cylinder_of(world, ecs_in_slot(&world->ecs, self->slot)).top)
        meet(around, self, &player, offset);
}

static Vec2 slide_past(const Surroundings *around, Vec2 wanted)
{
    Vec2 step = wanted;
    int blockers = 0;
    for (int i = 0; i < around->count; i++) {
        const Contact contact = around->contacts[i];
        const float excess = vec2_dot(step, contact.towards) - contact.room;
        if (excess <= 0)
            continue;
        step = vec2_along(step, contact.towards, -excess);
        // Head on there is no side to slide to, so it picks one.
        if (++blockers == 1 && vec2_dot(step, step) < 0.25f * vec2_dot(wanted, wanted)) {
            const Vec2 side = vec2_right(contact.towards);
            step =
                vec2_along(step, side, vec2_dot(wanted, side) < -1e-5f ? -excess / 2 : excess / 2);
        }
    }

    // Sliding off one may have led into another. It goes only as far as all of them allow.
    float share = vec2_dot(step, wanted) > 0 ? 1 : 0;
    for (int i = 0; i < around->count && blockers > 0; i++) {
        const float closing = vec2_dot(step, around->contacts[i].towards);
        if (closing > around->contacts[i].room + 1e-5f)
            share = min_float(share, around->contacts[i].room / closing);
    }
    return vec2_scale(step, share);
}

Vec2 crowd_adjust(const World *world, Entity creature, float radius, Vec2 position, Vec2 step)
{
    const Neighbour self = {.position = position, .radius = radius, .slot = creature.slot};
    Surroundings around;
    around.count = 0;
    around.easing = (Vec2){0, 0};
    Nearby near = nearby(&world->crowd, position, radius + world->crowd.widest + LOOK_AHEAD);
    int candidates = 0;
    for (const Neighbour *other; around.count < MOST_CONTACTS && candidates++ < MOST_CANDIDATES &&
                                 (other = nearby_next(&near));) {
        const Vec2 offset = vec2_sub(other->position, position);
        if (vec2_dot(offset, offset) < square(radius + other->radius + LOOK_AHEAD) &&
            other->slot != creature.slot)
            meet(&around, &self, other, offset);
    }
    const bool among_creatures = around.count > 0;
    meet_player(&around, world, &self, vec2_length(step));
    if (around.count == 0)
        return step;
    const Motion *motion = GET(world, Motion, creature);
    const Vec2 adjusted =
        vec2_add(slide_past(&around, step), vec2_limit(around.easing, FASTEST_EASING));
    if (!among_creatures || !vec2_is_zero(motion->knock))
        return adjusted;
    // Among others it can stop at once but gathers speed gradually, so it cannot shake to and fro.
    const float already =
        max_float(vec2_dot(flat(motion->velocity), vec2_unit(adjusted)), 0) * TICK_SECONDS;
    return vec2_limit(adjusted, already + max_float(LEAST_GAIN, GAIN_SHARE * vec2_length(step)));
}
