// Routes are served in a circle, starting where the last tick stopped, so nobody starves. A search
// always runs to its end; one that overspends is paid for in the following ticks.
#include "sim/actor.h"
#include "sim/systems/systems.h"

// Work is counted in about the time that a search takes over one jump point.
enum { WORK_PER_TICK = 8000, WORK_PER_ROUTE = 4, METRES_PER_WORK = 8 };

typedef struct Planner {
    Actor actor;
    const Grid *grid;
    int work;
} Planner;

static bool can_walk(Planner *planner, Vec2 from, Vec2 to)
{
    planner->work += 1 + (int)vec2_distance(from, to) / METRES_PER_WORK;
    return grid_line_is_open(planner->grid, planner->actor.kind->radius, from, to);
}

// Keeps only the turns that cannot be cut across, so that a route does not look like a grid.
static void pull_tight(Planner *planner, const Path *path)
{
    Route *route = planner->actor.route;
    const int last = path->turns.count - 1;
    Vec2 anchor = actor_place(&planner->actor);
    for (int i = 0; i <= last; i++) {
        if (i == last && !route->ends_short &&
            can_walk(planner, anchor, planner->actor.intent->aim))
            return;
        if (i < last &&
            can_walk(planner, anchor, grid_point(planner->grid, path->turns.items[i + 1])))
            continue;
        if (route->count == ROUTE_LENGTH) {
            route->partial = true;
            return;
        }
        const Cell turn = path->turns.items[i];
        route->corners[route->count++] = (Waypoint){(int16_t)turn.x, (int16_t)turn.z};
        anchor = grid_point(planner->grid, turn);
    }
}

static int plan(World *world, Entity entity)
{
    Planner planner = {.actor = actor_of(world, entity), .work = WORK_PER_ROUTE};
    const NavMap *map = actor_map(&planner.actor);
    const Vec2 from = actor_place(&planner.actor);
    const Vec2 to = planner.actor.intent->aim;
    Route *route = planner.actor.route;
    planner.grid = &map->grid;
    *route = (Route){.stalled = route->stalled};
    if (planner.actor.intent->going != GOING_TO || can_walk(&planner, from, to))
        return planner.work;

    Cell start;
    route->ends_short = true;
    if (!nav_start(world->nav, map, from, &start))
        return planner.work;
    const Cell end = nav_approach(map, start, to);
    const Path *path = nav_path(world->nav, map, start, end);
    route->ends_short = !cell_equal(end, grid_cell_at(&map->grid, to));
    // One that has passed the last node and is pressing on does not go back to it.
    if (!(route->ends_short && path->length < 2 &&
          vec2_distance(from, to) <= vec2_distance(grid_point(&map->grid, end), to)))
        pull_tight(&planner, path);
    return planner.work + path->work;
}

void path_system(World *world)
{
    const int count = ROW_COUNT(world, Route);
    world->path_credit = min_int(world->path_credit + WORK_PER_TICK, WORK_PER_TICK);
    for (int served = 0; served < count && world->path_credit > 0; served++) {
        world->path_cursor = world->path_cursor + 1 < count ? world->path_cursor + 1 : 0;
        if (ROWS(world, Route)[world->path_cursor].wanted)
            world->path_credit -= plan(world, OWNER(world, Route, world->path_cursor));
    }
}
