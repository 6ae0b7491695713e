// Creatures move in three passes, each a short loop that a processor can run many of at once: what
// each wants, what the crowd allows, and what the terrain allows.
#include "sim/change/machine.h"
#include "sim/query/anatomy.h"
#include "sim/systems/crowd.h"
#include "sim/systems/steering.h"
#include "sim/systems/systems.h"

#define STALLED_SHARE 0.15f
#define LEAST_GAIN 0.004f // metres added to a step in each tick, in a crowd
#define GAIN_SHARE 0.035f

// In ticks.
enum {
    STALL_RECOVERY = 4,
    STALL_TO_VEER = TICK_RATE / 5,
    VEER_TIME = TICK_RATE * 2 / 3,
    STALL_TO_REPLAN = TICK_RATE,
    STALL_TO_REST = 6 * TICK_RATE,
};

static inline void record_move(Motion *motion, vec3s from, vec3s to)
{
    const float at_rest = 0.05f;
    if (!vec2_is_zero(motion->knock))
        motion->knock = vec2_length(motion->knock) > at_rest
                            ? vec2_scale(motion->knock, KNOCK_DECAY)
                            : (Vec2){0, 0};
    motion->velocity =
        VEC3((to.x - from.x) * TICK_RATE, (to.y - from.y) * TICK_RATE, (to.z - from.z) * TICK_RATE);
    motion->stride += vec2_distance(flat(from), flat(to));
    if (motion->stride >= STRIDE_WRAP)
        motion->stride -= STRIDE_WRAP;
}

// One that is getting nowhere asks for a new route every second. In a crowd it also edges sideways,
// which is how a horde comes to surround its target and not pile up on one side. After a while it
// only waits, so that a horde with nowhere to go comes to rest.
static inline void note_progress(Route *route, const Stride *stride, Vec2 made)
{
    const Vec2 wanted = stride->wanted;
    if (vec2_dot(made, wanted) >= STALLED_SHARE * vec2_dot(wanted, wanted)) {
        if (!vec2_is_zero(wanted))
            route->stalled = (int16_t)max_int(route->stalled - STALL_RECOVERY, 0);
        return;
    }
    route->stalled++;
    route->wanted |= route->stalled % STALL_TO_REPLAN == 0;
    if (route->stalled == STALL_TO_REST + STALL_TO_REPLAN)
        route->stalled = STALL_TO_REST;
    if (stride->crowded && route->veer == 0 && route->stalled >= STALL_TO_VEER &&
        route->stalled < STALL_TO_REST && !vec2_is_zero(route->facing))
        route->veer = (int16_t)(stride->freer_side * VEER_TIME);
}

// Among others it can stop at once but gathers speed gradually, so it cannot shake to and fro.
static inline Vec2 gathered(const Stride *stride, const Motion *motion)
{
    if (!stride->crowded || !vec2_is_zero(motion->knock))
        return stride->step;
    const float length = vec2_length(stride->step) + 1e-9f;
    const float already =
        positive_part(vec2_dot(flat(motion->velocity), stride->step)) * TICK_SECONDS / length;
    const float gain = max_float(LEAST_GAIN, GAIN_SHARE * vec2_length(stride->wanted));
    return vec2_scale(stride->step, min_float((already + gain) / length, 1));
}

// Navigation sends a body through a gap of exactly its width, where it could never line up well
// enough.
static inline float squeezed(float radius)
{
    const float play = 0.008f;
    return min_float(radius, (float)body_class(radius, false).span / 2 - play);
}

static void take_strides(World *world)
{
    const Terrain *terrain = world->terrain;
    for (int row = 0; row < ROW_COUNT(world, Route); row++) {
        const Entity entity = OWNER(world, Route, row);
        const Stride *stride = &world->strides.items[row];
        Body *body = GET(world, Body, entity);
        Motion *motion = GET(world, Motion, entity);
        const vec3s from = body->position;
        vec3s to = from;
        if (!vec2_is_zero(stride->step)) {
            const Kind *kind = kind_of_body(world, body);
            const Vec2 place =
                collide_step(terrain, creature_footprint(squeezed(kind->radius), kind->gait.swims),
                             flat(from), gathered(stride, motion));
            body->position = to = at_height(place, resting_height(terrain, kind, place));
        }
        note_progress(&ROWS(world, Route)[row], stride, vec2_sub(flat(to), flat(from)));
        record_move(motion, from, to);
    }
}

static void move_player(World *world, Entity who)
{
    Actor actor = actor_of(world, who);
    Motion *motion = GET(world, Motion, actor.entity);
    const vec3s from = actor.body->position;
    motion->spin = 0;
    if (actor.machine->state != STATE_DEAD) {
        motion->spin = angle_between(actor.body->yaw, actor.intent->yaw);
        actor.body->yaw = actor.intent->yaw;
    }
    machine_move(world->charts->player, actor.machine, &actor);
    record_move(motion, from, actor.body->position);
}

void movement_system(World *world)
{
    steering_plan_strides(world);
    crowd_resolve(world);
    PLAYERS_EACH (who, world)
        move_player(world, who);
    take_strides(world);
}
