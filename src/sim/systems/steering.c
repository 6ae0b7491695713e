#include "sim/systems/steering.h"

#define FULL_SPEED_ANGLE 25.0f
#define STANDSTILL_ANGLE 100.0f
#define ALIGNED_COSINE 0.9997f // within about 1.4 degrees, which is not worth turning for
#define CORNER_RADIUS 0.2f
#define NEAR_CORNER 3.0f
#define HELD_UP_SHARE 0.7f // of its speed
#define ARRIVAL_RADIUS 0.005f

enum { ROUTE_CHECK_INTERVAL = 8, STALL_TO_ARRIVE = TICK_RATE / 4 };

typedef struct Walker {
    const Kind *kind;
    Body *body;
    Motion *motion;
    const Intent *intent;
    Route *route;
} Walker;

static inline Vec2 route_point(const Walker *walker, int index)
{
    const Route *route = walker->route;
    return index < route->count ? node_point(body_class(walker->kind->radius, false),
                                             waypoint_cell(route->corners[index]))
                                : walker->intent->aim;
}

// Everyone's shortest way is past the same corner. One that is held up there moves its corner a
// cell towards itself, if the way on is open from there too, so that a crowd uses a gap's whole
// width.
static void widen_corner(const Grid *grid, const Walker *walker)
{
    Route *route = walker->route;
    const Vec2 place = flat(walker->body->position);
    const Cell own = grid_cell_at(grid, place);
    const Cell old = waypoint_cell(route->corners[route->next]);
    const Cell tries[] = {{old.x + sign_int(own.x - old.x), old.z},
                          {old.x, old.z + sign_int(own.z - old.z)}};
    for (int i = 0; i < COUNT_OF(tries); i++) {
        const Vec2 point = grid_point(grid, tries[i]);
        if (!cell_equal(tries[i], old) &&
            grid_line_is_open(grid, walker->kind->radius, place, point) &&
            grid_line_is_open(grid, walker->kind->radius, point,
                              route_point(walker, route->next + 1))) {
            route->corners[route->next] = waypoint_of(tries[i]);
            return;
        }
    }
}

// Every few ticks: passes a near corner as soon as the next is in view, and asks for a new route if
// the corners are running out or a cell has changed.
static void check_route(World *world, const Walker *walker, float to_corner)
{
    const Kind *kind = walker->kind;
    Route *route = walker->route;
    route->wanted |= world->tick - world->changed_at <= ROUTE_CHECK_INTERVAL;
    if (route->next == route->count || to_corner > NEAR_CORNER)
        return;
    if (route->partial && route->next + 1 == route->count) {
        route->wanted = true;
        return;
    }
    const Grid *grid = &nav_map(world->nav, body_class(kind->radius, kind->gait.swims))->grid;
    if (grid_line_is_open(grid, kind->radius, flat(walker->body->position),
                          route_point(walker, route->next + 1)))
        route->next++;
    else if (vec2_length(flat(walker->motion->velocity)) < HELD_UP_SHARE * walker->intent->speed)
        widen_corner(grid, walker);
}

// Turns towards a yaw, and returns how far off it still is.
static inline float turn_to(const Walker *walker, float yaw)
{
    if (walker->body->yaw == yaw)
        return 0;
    const float most = walker->kind->gait.turn_speed * TICK_SECONDS;
    const float wanted = angle_between(walker->body->yaw, yaw);
    walker->motion->spin = clamp(wanted, -most, most);
    walker->body->yaw =
        fabsf(wanted) <= most ? yaw : angle_wrap(walker->body->yaw + walker->motion->spin);
    return fabsf(wanted - walker->motion->spin);
}

// Returns the share of its speed that it can make. Most of the time it already faces the right way,
// and remembering which way that is spares the trigonometry.
static inline float face(const Walker *walker, Vec2 direction)
{
    if (vec2_dot(direction, walker->route->facing) > ALIGNED_COSINE)
        return 1;
    const float off = turn_to(walker, yaw_of(direction));
    walker->route->facing = off == 0 ? direction : (Vec2){0, 0};
    return clamp((STANDSTILL_ANGLE - off) / (STANDSTILL_ANGLE - FULL_SPEED_ANGLE), 0, 1);
}

static inline Vec2 step_along_route(World *world, const Walker *walker, int row)
{
    Route *route = walker->route;
    const Vec2 towards = vec2_sub(route_point(walker, route->next), flat(walker->body->position));
    const float distance = vec2_length(towards);
    if (distance < CORNER_RADIUS && route->next < route->count) {
        route->next++;
        route->wanted |= route->partial && route->next + 1 >= route->count;
    } else if ((world->tick + row) % ROUTE_CHECK_INTERVAL == 0) {
        check_route(world, walker, distance);
    } else if ((distance < ARRIVAL_RADIUS ||
                (route->ends_short && route->stalled >= STALL_TO_ARRIVE)) &&
               route->next == route->count && !route->wanted) {
        route->arrived = true;
    }
    if (route->arrived || distance < ARRIVAL_RADIUS)
        return (Vec2){0, 0};
    const Vec2 direction = vec2_scale(towards, 1 / distance);
    return vec2_scale(
        direction,
        min_float(walker->intent->speed * TICK_SECONDS * face(walker, direction), distance));
}

static inline Vec2 wanted_step(World *world, const Walker *walker, int row)
{
    const Intent *intent = walker->intent;
    if (intent->going == GOING_TO)
        return step_along_route(world, walker, row);
    const float off = turn_to(walker, intent->yaw);
    // Along a line it waits until it has turned, so that it never walks backwards by mistake.
    return intent->going == GOING_ALONG && off < FULL_SPEED_ANGLE
               ? vec2_scale(intent->aim, intent->speed * TICK_SECONDS)
               : (Vec2){0, 0};
}

// About 65 degrees off: enough to roll over a neighbour, while still closing in.
static inline Vec2 veered(Route *route, Vec2 wanted)
{
    if (route->veer == 0)
        return wanted;
    const int side = sign_int(route->veer);
    route->veer = (int16_t)(route->veer - side);
    return vec2_along(vec2_scale(wanted, 0.4f), vec2_right(wanted), 0.8f * (float)side);
}

void steering_plan_strides(World *world)
{
    const int count = ROW_COUNT(world, Route);
    ARRAY_RESERVE(world->strides, count);
    for (int row = 0; row < count; row++) {
        const Entity entity = OWNER(world, Route, row);
        const Walker walker = {kind_of(world, entity), GET(world, Body, entity),
                               GET(world, Motion, entity), GET(world, Intent, entity),
                               &ROWS(world, Route)[row]};
        const Health *health = GET(world, Health, entity);
        Stride *stride = &world->strides.items[row];
        walker.motion->spin = 0;
        *stride = (Stride){0};
        if (health->died_at != NEVER)
            continue;
        const Vec2 wanted = wanted_step(world, &walker, row);
        if ((float)(world->tick - health->struck_at) >= walker.kind->gait.flinch_time * TICK_RATE)
            stride->wanted = wanted;
        stride->step =
            vec2_along(veered(walker.route, stride->wanted), walker.motion->knock, TICK_SECONDS);
        neighbours_add(&world->crowd,
                       (Neighbour){flat(walker.body->position), flat(walker.motion->velocity),
                                   stride->step, walker.kind->radius, entity.slot});
    }
}
