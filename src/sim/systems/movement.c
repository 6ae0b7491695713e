// A creature steps straight towards where it is going and turns to face that way, slowing down
// while it still faces elsewhere. So it can never orbit a point, however slowly it turns.
#include "sim/anatomy.h"
#include "sim/brains/brains.h"
#include "sim/crowd.h"
#include "sim/systems/systems.h"

#define FULL_SPEED_ANGLE 25.0f
#define STANDSTILL_ANGLE 100.0f
#define CORNER_RADIUS 0.2f
#define ARRIVAL_RADIUS 0.005f
#define STALLED_SHARE 0.15f

enum { ROUTE_CHECK_INTERVAL = 8, STALL_TO_ARRIVE = TICK_RATE / 4, STALL_TO_REPLAN = TICK_RATE };

typedef struct Walker {
    World *world;
    Entity entity;
    const Kind *kind;
    Body *body;
    Motion *motion;
    const Intent *intent;
    Route *route;
} Walker;

static const Grid *grid_of(const Walker *walker)
{
    return &nav_map(walker->world->nav, body_class(walker->kind->radius, walker->kind->swims))
                ->grid;
}

static Vec2 route_point(const Walker *walker, int index)
{
    const Route *route = walker->route;
    if (index >= route->count)
        return walker->intent->aim;
    return grid_point(grid_of(walker), (Cell){route->corners[index].x, route->corners[index].z});
}

static bool can_walk_to(const Walker *walker, int index)
{
    return grid_line_is_open(grid_of(walker), walker->kind->radius, flat(walker->body->position),
                             route_point(walker, index));
}

// Passes a corner on reaching it, or as soon as the next comes into view. Asks for a new route when
// the corners run out, when a cell has changed, or when it has been getting nowhere.
static void follow_route(Walker *walker)
{
    const World *world = walker->world;
    Route *route = walker->route;
    const bool checks = (world->tick + walker->entity.slot) % ROUTE_CHECK_INTERVAL == 0;
    if (route->next < route->count) {
        const float distance =
            vec2_distance(flat(walker->body->position), route_point(walker, route->next));
        const float near = 4;
        if (distance < CORNER_RADIUS ||
            (checks && distance < near && can_walk_to(walker, route->next + 1)))
            route->next++;
    }
    if ((route->partial && route->next + 1 >= route->count) ||
        (checks && world->tick - world->changed_at <= ROUTE_CHECK_INTERVAL) ||
        route->stalled % STALL_TO_REPLAN == STALL_TO_REPLAN - 1)
        route->wanted = true;
}

// Turns towards a yaw, and returns how far off it still is.
static float turn_to(Walker *walker, float yaw)
{
    const float most = walker->kind->turn_speed * TICK_SECONDS;
    const float wanted = angle_between(walker->body->yaw, yaw);
    walker->motion->spin = clamp(wanted, -most, most);
    walker->body->yaw =
        fabsf(wanted) <= most ? yaw : angle_wrap(walker->body->yaw + walker->motion->spin);
    return fabsf(wanted - walker->motion->spin);
}

static float stride_when_off_by(const Walker *walker, float degrees)
{
    const float share =
        clamp((STANDSTILL_ANGLE - degrees) / (STANDSTILL_ANGLE - FULL_SPEED_ANGLE), 0, 1);
    return walker->intent->speed * TICK_SECONDS * share;
}

static Vec2 step_along_route(Walker *walker)
{
    Route *route = walker->route;
    follow_route(walker);
    const Vec2 towards = vec2_sub(route_point(walker, route->next), flat(walker->body->position));
    const float distance = vec2_length(towards);
    if (route->next == route->count && !route->wanted)
        route->arrived |=
            distance < ARRIVAL_RADIUS || (route->ends_short && route->stalled >= STALL_TO_ARRIVE);
    if (route->arrived || distance < ARRIVAL_RADIUS)
        return (Vec2){0, 0};
    const float stride = stride_when_off_by(walker, turn_to(walker, yaw_of(towards)));
    return vec2_scale(towards, min_float(stride / distance, 1));
}

static Vec2 wanted_step(Walker *walker)
{
    const Intent *intent = walker->intent;
    walker->motion->spin = 0;
    if (intent->going == GOING_TO)
        return step_along_route(walker);
    const float off = turn_to(walker, intent->yaw);
    // Along a line it waits until it has turned, so that it never walks backwards.
    return intent->going == GOING_ALONG && off < FULL_SPEED_ANGLE
               ? vec2_scale(intent->aim, intent->speed * TICK_SECONDS)
               : (Vec2){0, 0};
}

static void record_move(Motion *motion, vec3s from, vec3s to)
{
    const float at_rest = 0.05f;
    const Vec2 knock = vec2_scale(motion->knock, KNOCK_DECAY);
    motion->knock = vec2_dot(knock, knock) > square(at_rest) ? knock : (Vec2){0, 0};
    motion->velocity = glms_vec3_scale(glms_vec3_sub(to, from), TICK_RATE);
    motion->stride += vec2_distance(flat(from), flat(to));
    if (motion->stride >= STRIDE_WRAP)
        motion->stride -= STRIDE_WRAP;
}

static void note_progress(Route *route, Vec2 wanted, Vec2 made)
{
    if (vec2_is_zero(wanted))
        return;
    if (vec2_dot(made, wanted) < STALLED_SHARE * vec2_dot(wanted, wanted))
        route->stalled = (int16_t)min_int(route->stalled + 1, INT16_MAX);
    else
        route->stalled = (int16_t)max_int(route->stalled - 4, 0);
}

static void move_creature(World *world, Entity entity)
{
    Walker walker = {world,
                     entity,
                     kind_of(world, entity),
                     GET(world, Body, entity),
                     GET(world, Motion, entity),
                     GET(world, Intent, entity),
                     GET(world, Route, entity)};
    const Kind *kind = walker.kind;
    const Health *health = GET(world, Health, entity);
    if (health->died_at != NEVER) {
        *walker.motion = (Motion){.stride = walker.motion->stride};
        return;
    }
    const vec3s from = walker.body->position;
    Vec2 wanted = wanted_step(&walker);
    if (seconds_since(world, health->struck_at) < kind->flinch_time)
        wanted = (Vec2){0, 0};
    const Vec2 step = crowd_adjust(world, entity, kind->radius, flat(from),
                                   vec2_along(wanted, walker.motion->knock, TICK_SECONDS));
    if (!vec2_is_zero(step)) {
        const Vec2 to = collide_slide(world->terrain, creature_footprint(kind->radius, kind->swims),
                                      flat(from), step);
        walker.body->position = at_height(to, resting_height(world->terrain, kind, to));
    }
    note_progress(walker.route, wanted, vec2_sub(flat(walker.body->position), flat(from)));
    record_move(walker.motion, from, walker.body->position);
}

static void move_player(World *world)
{
    Actor actor = actor_of(world, world->player);
    Motion *motion = GET(world, Motion, actor.entity);
    const vec3s from = actor.body->position;
    motion->spin = 0;
    if (actor.machine->state != STATE_DEAD) {
        motion->spin = angle_between(actor.body->yaw, actor.intent->yaw);
        actor.body->yaw = actor.intent->yaw;
    }
    machine_move(&player_chart, actor.machine, &actor);
    record_move(motion, from, actor.body->position);
}

void movement_system(World *world)
{
    move_player(world);
    for (int row = 0; row < ROW_COUNT(world, Route); row++)
        move_creature(world, OWNER(world, Route, row));
}
