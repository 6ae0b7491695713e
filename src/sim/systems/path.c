// Routes are served in a circle, starting where the last tick stopped, so nobody starves. A search
// always runs to its end; one that overspends is paid for in the following ticks.
#include "sim/query/minds.h"
#include "sim/systems/systems.h"

// Work is counted in about the time that a search takes over one jump point. The budget grows with
// the number of creatures, so each waits about as long in any crowd.
enum { LEAST_WORK_PER_TICK = 2500, WORK_PER_CREATURE = 1, WORK_PER_ROUTE = 4, METRES_PER_WORK = 4 };

// How much of a shared field's path becomes a route at one time.
enum { FLOW_CELLS = 24 };

// One that has stalled for this long may be making for a node behind too narrow a gap.
enum { STALL_TO_SQUEEZE = TICK_RATE };

// From further off than this, a chaser in a crowd does not look for a straight line first.
#define FLOW_FIRST_DISTANCE 24.0f

typedef struct Planner {
    World *world;
    const NavMap *map;
    Route *route;
    Vec2 from, to;
    float radius;
    int work;
} Planner;

static bool can_walk(Planner *planner, Vec2 from, Vec2 to)
{
    planner->work += 1 + (int)min_float(vec2_distance(from, to), 64) / METRES_PER_WORK;
    return grid_line_is_open(&planner->map->grid, planner->radius, from, to);
}

static void begin_route(Planner *planner)
{
    *planner->route = (Route){.facing = planner->route->facing,
                              .stalled = planner->route->stalled,
                              .veer = planner->route->veer,
                              .planned_for = waypoint_of(cell_at(planner->to))};
}

// False if the route is full.
static bool add_corner(Planner *planner, Cell corner, Vec2 *anchor)
{
    Route *route = planner->route;
    route->partial = route->count == ROUTE_LENGTH;
    if (!route->partial)
        route->corners[route->count++] = waypoint_of(corner);
    *anchor = grid_point(&planner->map->grid, corner);
    return !route->partial;
}

// The cell furthest along a leg that can be walked to straight from the anchor, given that its
// start can and its end cannot.
static Cell last_in_view(Planner *planner, Vec2 anchor, Cell start, Cell end)
{
    const Cell step = {sign_int(end.x - start.x), sign_int(end.z - start.z)};
    int seen = 0;
    for (int hidden = max_int(abs(end.x - start.x), abs(end.z - start.z)); hidden - seen > 1;) {
        const int middle = (seen + hidden) / 2;
        const Cell cell = {start.x + step.x * middle, start.z + step.z * middle};
        if (can_walk(planner, anchor, grid_point(&planner->map->grid, cell)))
            seen = middle;
        else
            hidden = middle;
    }
    return (Cell){start.x + step.x * seen, start.z + step.z * seen};
}

// Keeps only the turns that cannot be cut across, so that a route does not look like a grid.
static void pull_tight(Planner *planner, const Path *path)
{
    const int last = path->turns.count - 1;
    Vec2 anchor = planner->from;
    for (int i = 0; i <= last; i++) {
        if (i == last && !planner->route->ends_short && can_walk(planner, anchor, planner->to))
            return;
        if (i < last &&
            can_walk(planner, anchor, grid_point(&planner->map->grid, path->turns.items[i + 1])))
            continue;
        const Cell turn = path->turns.items[i];
        if (!add_corner(planner,
                        i < last ? last_in_view(planner, anchor, turn, path->turns.items[i + 1])
                                 : turn,
                        &anchor))
            return;
    }
}

// The same for a path given cell by cell: each corner is about the furthest in a straight line.
static void follow_flow(Planner *planner, const Flow *flow, Cell start)
{
    const Grid *grid = &planner->map->grid;
    Cell cells[FLOW_CELLS + 1] = {start};
    const int last = flow_follow(flow, grid, start, cells + 1, FLOW_CELLS);
    Vec2 anchor = planner->from;
    planner->work += last / 2;
    begin_route(planner);
    for (int at = -1; at < last;) {
        int stride = last - at;
        while (stride > 1 && !can_walk(planner, anchor, grid_point(grid, cells[at + stride])))
            stride = stride * 3 / 5;
        at += stride;
        if (!add_corner(planner, cells[at], &anchor))
            break;
    }
    planner->route->partial = true;
}

static void search(Planner *planner, Cell start)
{
    const Grid *grid = &planner->map->grid;
    const Cell end = nav_approach(planner->map, start, planner->to);
    const Path *path = nav_path(planner->world->nav, planner->map, start, end);
    begin_route(planner);
    planner->work += path->work;
    planner->route->ends_short = !cell_equal(end, grid_cell_at(grid, planner->to));
    // One that has passed the last node and is pressing on does not go back to it.
    const bool past_the_end = planner->route->ends_short && path->length < 2 &&
                              vec2_distance(planner->from, planner->to) <=
                                  vec2_distance(grid_point(grid, end), planner->to);
    if (!past_the_end)
        pull_tight(planner, path);
}

static void plan(Planner *planner, SharedFlow *shared)
{
    const bool flow_first =
        shared && shared->laid && vec2_distance(planner->from, planner->to) > FLOW_FIRST_DISTANCE;
    Cell start;
    if (!flow_first && can_walk(planner, planner->from, planner->to)) {
        begin_route(planner);
        return;
    }
    const float squeezed = planner->route->stalled >= STALL_TO_SQUEEZE ? planner->radius : 0;
    if (!nav_start_wedged(planner->world->nav, planner->map, planner->from, squeezed, &start)) {
        begin_route(planner);
        planner->route->ends_short = true;
        return;
    }
    const FlowAnswer answer =
        shared ? shared_flow_ask(shared, planner->map, start, planner->to) : FLOW_NO_HELP;
    if (answer == FLOW_READY)
        follow_flow(planner, &shared->flow, start);
    else if (answer == FLOW_NO_HELP)
        search(planner, start);
    else
        planner->work = 1;
}

static int serve(World *world, Entity entity)
{
    const Intent *intent = GET(world, Intent, entity);
    Route *route = GET(world, Route, entity);
    if (intent->going != GOING_TO) {
        route->wanted = false;
        return 0;
    }
    const Kind *kind = kind_of(world, entity);
    const BodyClass body = body_class(kind->radius, kind->gait.swims);
    const Entity target = GET(world, Mind, entity)->target;
    const bool chases_player = is_player(world, target) && traits_of(world, entity) & TRAIT_FIGHTS;
    Planner planner = {.world = world,
                       .map = nav_map(world->nav, body),
                       .route = route,
                       .from = flat(position_of(world, entity)),
                       .to = intent->aim,
                       .radius = kind->radius,
                       .work = WORK_PER_ROUTE};
    plan(&planner,
         chases_player
             ? &world->flows[player_number(world, target) * BODY_CLASSES + body_class_index(body)]
             : NULL);
    return planner.work;
}

static void advance_flows(World *world, int budget)
{
    int laid = world_flows_laid(world);
    PLAYERS_EACH (who, world)
        for (int i = 0; i < BODY_CLASSES; i++) {
            SharedFlow *shared = &world->flows[player_number(world, who) * BODY_CLASSES + i];
            if (shared->demand == 0 && !shared->laid)
                continue;
            laid -= shared->laid;
            world->path_credit -= shared_flow_advance(shared, nav_map(world->nav, body_class_at(i)),
                                                      flat(position_of(world, who)), world->tick,
                                                      laid < MOST_FLOWS_LAID, budget);
            laid += shared->laid;
        }
}

void path_system(World *world)
{
    const int count = ROW_COUNT(world, Route);
    const int budget = LEAST_WORK_PER_TICK + WORK_PER_CREATURE * count;
    world->path_credit = min_int(world->path_credit + budget, budget);
    advance_flows(world, budget / 3);
    for (int served = 0; served < count && world->path_credit > 0; served++) {
        world->path_cursor = world->path_cursor + 1 < count ? world->path_cursor + 1 : 0;
        if (ROWS(world, Route)[world->path_cursor].wanted)
            world->path_credit -= serve(world, OWNER(world, Route, world->path_cursor));
    }
}
