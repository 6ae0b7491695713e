#include "sim/systems/steering.h"

#include "sim/systems/routes.h"

#define FULL_SPEED_ANGLE 25.0f
#define STANDSTILL_ANGLE 100.0f
#define ALIGNED_ANGLE 1.4f // which is not worth turning for
#define CORNER_RADIUS 0.2f
#define NEAR_CORNER 3.0f
#define HELD_UP_SHARE 0.7f // of its speed
#define ARRIVAL_RADIUS 0.005f
#define NEAR_ENOUGH 0.05f

enum { ROUTE_CHECK_INTERVAL = 8, STALL_TO_ARRIVE = TICK_RATE / 4 };

// In one tick: in each batch, or in the whole of a small world. So a horde that sets off at once
// does not plan at once ever after.
enum { PLANS_PER_BATCH = 16, PLANS_PER_WORLD = 512 };

// What a run wants, in a form that needs no branch.
typedef struct Wishes {
    int32_t going[RUN_ROWS], has_arrived[RUN_ROWS];
    float aim_x[RUN_ROWS], aim_z[RUN_ROWS];
    float speed[RUN_ROWS], yaw[RUN_ROWS];
    float turn_speed[RUN_ROWS], flinch_time[RUN_ROWS];
    Tick struck_at[RUN_ROWS];
    int32_t corner_x[RUN_ROWS], corner_z[RUN_ROWS], corners_left[RUN_ROWS];
    // Worked out from those.
    float way_x[RUN_ROWS], way_z[RUN_ROWS]; // to its next corner, or else along its aim
    int32_t needs_care[RUN_ROWS];           // its route may have to change
} Wishes;

typedef struct Walker {
    const Kind *kind;
    const Body *body;
    const Motion *motion;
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

static inline bool doubts_route(int stalled)
{
    return (stalled >= STALL_TO_REPLAN) & (stalled % STALL_TO_REPLAN < ROUTE_CHECK_INTERVAL);
}

// Every few ticks: passes a near corner as soon as the next is in view, and asks for a new route if
// the corners are running out, a cell has changed, or it is getting nowhere and may have been
// pushed off its way.
static void check_route(World *world, const Walker *walker, float to_corner)
{
    const Kind *kind = walker->kind;
    Route *route = walker->route;
    route->wanted |= world->tick - world->changed_at <= ROUTE_CHECK_INTERVAL;
    const Grid *grid = &nav_map(world->nav, body_class_of(kind))->grid;
    route->wanted |=
        doubts_route(route->stalled) &&
        (route->next < route->count ||
         !grid_line_is_open(grid, kind->radius, flat(walker->body->position), walker->intent->aim));
    if (route->next == route->count || to_corner > NEAR_CORNER)
        return;
    if (route->partial && route->next + 1 == route->count) {
        route->wanted = true;
        return;
    }
    if (grid_line_is_open(grid, kind->radius, flat(walker->body->position),
                          route_point(walker, route->next + 1)))
        route->next++;
    else if (vec2_length(flat(walker->motion->velocity)) < HELD_UP_SHARE * walker->intent->speed)
        widen_corner(grid, walker);
}

void steering_plan_routes(Batch batch)
{
    for (int i = 0; batch.world->army_route.is_planned && i < batch.count; i++)
        route_follow_army(batch.world, batch.first + i);
    const Route *routes = CREATURES(batch.world, Route);
    int32_t waiting[BATCH_ROWS];
    int count = 0;
#pragma GCC unroll 4
    for (int row = batch.first; row < batch.first + batch.count; row++) {
        waiting[count] = row;
        count += routes[row].wanted;
    }
    const int allowed = max_int(PLANS_PER_BATCH, PLANS_PER_WORLD / awake_batch_count(batch.world));
    if (count == 0)
        return;
    const int first =
        count > allowed ? (int)(hash_mix(0, (uint64_t)batch.world->tick) % (uint64_t)count) : 0;
    for (int i = 0; i < count; i++)
        if ((i - first + count) % count < allowed)
            route_plan(batch.world, waiting[i], batch.outbox);
}

VECTORISED static void gather_bodies(Movers *restrict movers, Wishes *restrict wishes)
{
    const World *world = movers->batch.world;
    const int count = movers->batch.count;
    const Body *bodies = CREATURES(world, Body) + movers->batch.first;
    const Motion *motions = CREATURES(world, Motion) + movers->batch.first;
    const Health *healths = CREATURES(world, Health) + movers->batch.first;
    transpose_to_columns(bodies, sizeof(Body), count,
                         (FloatColumns){movers->x, movers->y, movers->z, movers->yaw});
    transpose_to_columns(
        motions, sizeof(Motion), count,
        (FloatColumns){movers->velocity_x, movers->velocity_y, movers->velocity_z, movers->spin});
    transpose_to_columns(
        (const char *)motions + offsetof(Motion, stride), sizeof(Motion), count,
        (FloatColumns){movers->stride, movers->knock_x, movers->knock_z, movers->squeeze});
    for (int i = 0; i < count; i++) {
        const Kind *kind = movers->kind[i] = kind_of_body(world, &bodies[i]);
        movers->radius[i] = kind->radius;
        wishes->turn_speed[i] = kind->gait.turn_speed;
        wishes->flinch_time[i] = kind->gait.flinch_time;
        wishes->struck_at[i] = healths[i].struck_at;
        movers->is_alive[i] = healths[i].died_at == NEVER;
    }
}

VECTORISED static void gather_ways(Movers *restrict movers, Wishes *restrict wishes)
{
    const int count = movers->batch.count;
    const Intent *intents = CREATURES(movers->batch.world, Intent) + movers->batch.first;
    const Route *routes = CREATURES(movers->batch.world, Route) + movers->batch.first;
    const Swing *swings = CREATURES(movers->batch.world, Swing) + movers->batch.first;
    transpose_to_columns(intents, sizeof(Intent), count,
                         (FloatColumns){wishes->aim_x, wishes->aim_z, wishes->speed, wishes->yaw});
    for (int i = 0; i < count; i++) {
        const Route *route = &routes[i];
        const Waypoint corner = route->corners[min_int(route->next, ROUTE_LENGTH - 1)];
        movers->stalled[i] = route->stalled;
        movers->veer[i] = route->veer;
        movers->awaits_route[i] = route->wanted;
        movers->insists[i] = intents[i].insists;
        movers->strikes[i] = intents[i].attack | swings[i].pending;
        wishes->going[i] = intents[i].going;
        wishes->has_arrived[i] = route->arrived;
        wishes->corner_x[i] = corner.x;
        wishes->corner_z[i] = corner.z;
        wishes->corners_left[i] = route->count - route->next;
    }
}

// With no branch, where the compiler might otherwise make one.
static inline Vec2 vec2_either(int32_t first_chosen, Vec2 first, Vec2 second)
{
    return vec2_along(vec2_scale(first, (float)first_chosen), second, (float)(1 - first_chosen));
}

VECTORISED static void find_ways(Movers *restrict movers, Wishes *restrict wishes)
{
    const World *world = movers->batch.world;
    const Tick now = world->tick;
    const int32_t has_changed = now - world->changed_at <= ROUTE_CHECK_INTERVAL;
    const int32_t checks = movers_are_due(movers, ROUTE_CHECK_INTERVAL);
    LANES_EACH (i, movers->batch.count) {
        const int32_t has_route = (wishes->going[i] == GOING_TO) & movers->is_alive[i];
        const int32_t has_corner = wishes->corners_left[i] > 0;
        const Vec2 corner = node_point(body_class(movers->radius[i], false),
                                       (Cell){wishes->corner_x[i], wishes->corner_z[i]});
        const Vec2 aim = {wishes->aim_x[i], wishes->aim_z[i]};
        const Vec2 way =
            vec2_sub(vec2_either(has_corner, corner, aim), (Vec2){movers->x[i], movers->z[i]});
        const float squared = vec2_dot(way, way);
        const int32_t is_near = squared <= square(NEAR_CORNER);
        const int32_t goes_on = !wishes->has_arrived[i] & (squared >= square(ARRIVAL_RADIUS));
        const Vec2 chosen = vec2_either(has_route, vec2_either(goes_on, way, (Vec2){0, 0}), aim);
        movers->awaits_route[i] &= !has_corner;
        wishes->way_x[i] = chosen.x;
        wishes->way_z[i] = chosen.z;
        wishes->needs_care[i] =
            has_route &
            (((squared < square(CORNER_RADIUS)) & !wishes->has_arrived[i]) |
             (checks & ((is_near & has_corner) | has_changed | doubts_route(movers->stalled[i]))) |
             (!has_corner & (movers->stalled[i] >= STALL_TO_ARRIVE) & goes_on));
    }
}

// A neighbour that just covers its destination would turn it aside, to and fro, for ever.
static bool is_turned_aside(const Walker *walker, float distance)
{
    const Vec2 way = vec2_sub(walker->intent->aim, flat(walker->body->position));
    return distance < (walker->route->veer ? CORNER_RADIUS : NEAR_ENOUGH) &&
           vec2_dot(flat(walker->motion->velocity), way) < 0;
}

// Passes a corner, checks the route, or arrives.
static void tend_route(World *world, const Walker *walker, bool checks)
{
    Route *route = walker->route;
    const float distance =
        vec2_distance(route_point(walker, route->next), flat(walker->body->position));
    if (distance < CORNER_RADIUS && route->next < route->count) {
        route->next++;
        route->wanted |= route->partial && route->next + 1 >= route->count;
    } else if (checks) {
        check_route(world, walker, distance);
    } else if ((distance < ARRIVAL_RADIUS || is_turned_aside(walker, distance) ||
                (route->ends_short && route->stalled >= STALL_TO_ARRIVE)) &&
               route->next == route->count && !route->wanted) {
        route->arrived = true;
    }
}

static void tend_routes(const Movers *movers, Wishes *wishes)
{
    World *world = movers->batch.world;
    SUBSET_EACH (i, movers_flagged(movers, wishes->needs_care)) {
        const int row = movers->batch.first + i;
        const Walker walker = {movers->kind[i], &CREATURES(world, Body)[row],
                               &CREATURES(world, Motion)[row], &CREATURES(world, Intent)[row],
                               &CREATURES(world, Route)[row]};
        tend_route(world, &walker, movers_are_due(movers, ROUTE_CHECK_INTERVAL));
        if (walker.route->arrived)
            wishes->way_x[i] = wishes->way_z[i] = 0;
    }
}

// For an angle that is less than a turn out of the range.
static inline float wrapped(float degrees)
{
    degrees += degrees < 0 ? 360.0f : 0.0f;
    return degrees - (degrees >= 360 ? 360.0f : 0.0f);
}

// Half a turn keeps its sign, so that one that paces turns back the way it came, and does not spin.
static inline float shorter_way(float degrees)
{
    degrees += degrees < -180 ? 360.0f : 0.0f;
    return degrees - (degrees > 180 ? 360.0f : 0.0f);
}

VECTORISED static void turn_bodies(Movers *restrict movers, const Wishes *restrict wishes)
{
    LANES_EACH (i, movers->batch.count) {
        const float life = (float)movers->is_alive[i];
        const Vec2 way = {wishes->way_x[i], wishes->way_z[i]};
        const float yaw = movers->yaw[i];
        const bool has_route = wishes->going[i] == GOING_TO;
        const float most_turn = life * wishes->turn_speed[i] * TICK_SECONDS;
        const float bearing = wrapped(arctangent(way.x, -way.z));
        const float given = wishes->yaw[i];
        const float goal = has_route ? (vec2_dot(way, way) > 0 ? bearing : yaw) : given;
        const float apart = shorter_way(goal - yaw);
        const float least = has_route ? ALIGNED_ANGLE : -1;
        const float turn = fabsf(apart) > least ? apart : 0;
        const float spin = clamp(turn, -most_turn, most_turn);
        const float left = fabsf(turn - spin);
        const float turned = left > 0 ? wrapped(yaw + spin) : goal;
        movers->yaw[i] = fabsf(apart) > least ? turned : yaw;
        movers->spin[i] = spin;
        movers->turn_left[i] = left;
    }
}

VECTORISED static void find_steps(Movers *restrict movers, const Wishes *restrict wishes)
{
    const Tick now = movers->batch.world->tick;
    LANES_EACH (i, movers->batch.count) {
        const float life = (float)movers->is_alive[i];
        const Vec2 way = {wishes->way_x[i], wishes->way_z[i]};
        const float distance = vec2_length(way);
        const bool has_route = wishes->going[i] == GOING_TO;
        const float left = movers->turn_left[i];
        // Along a line it waits until it has turned, so that it never walks backwards by mistake.
        const float pace = life * wishes->speed[i] * TICK_SECONDS;
        const float most =
            (float)(now - wishes->struck_at[i]) < wishes->flinch_time[i] * TICK_RATE ? 0 : pace;
        const float share =
            clamp((STANDSTILL_ANGLE - left) * (1 / (STANDSTILL_ANGLE - FULL_SPEED_ANGLE)), 0, 1);
        const float on_route =
            min_float(most * share, distance) / max_float(distance, ARRIVAL_RADIUS);
        const float on_line = left < FULL_SPEED_ANGLE ? most : 0;
        const Vec2 wanted = vec2_scale(way, has_route ? on_route : on_line);
        movers->wanted_x[i] = wanted.x;
        movers->wanted_z[i] = wanted.z;

        // A veer is about 65 degrees off: enough to roll over a neighbour, while still closing in.
        const float veer = (float)clamp_int(movers->veer[i], -1, 1);
        movers->veer[i] -= clamp_int(movers->veer[i], -1, 1);
        const Vec2 step =
            vec2_along(vec2_scale(wanted, veer != 0 ? 0.4f : 1), vec2_right(wanted), 0.8f * veer);
        movers->step_x[i] = step.x + life * movers->knock_x[i] * TICK_SECONDS;
        movers->step_z[i] = step.z + life * movers->knock_z[i] * TICK_SECONDS;
    }
}

void steering_plan_steps(Movers *movers)
{
    Wishes wishes;
    if (movers->batch.count % LANES != 0) { // for the lanes that have no creature
        *movers = (Movers){.batch = movers->batch};
        wishes = (Wishes){0};
    }
    gather_bodies(movers, &wishes);
    gather_ways(movers, &wishes);
    find_ways(movers, &wishes);
    tend_routes(movers, &wishes);
    turn_bodies(movers, &wishes);
    find_steps(movers, &wishes);
}
