#include "sim/data/shared_flow.h"

enum { CROWD_DEMAND = 24, MOST_DEMAND = 1000, RELAY_INTERVAL = TICK_RATE / 2 };

// A chaser can use a field whose goal is off its own by this share of the way there.
#define TOLERATED_SHARE 0.25f

// The open node nearest the player, who can stand where this class cannot.
static bool find_goal(const Grid *grid, Vec2 player, Cell *goal)
{
    const Area near = grid_area_near(grid, player);
    float nearest = INFINITY;
    AREA_EACH (cell, near)
        if (grid_is_open(grid, cell) && vec2_distance(grid_point(grid, cell), player) < nearest) {
            nearest = vec2_distance(grid_point(grid, cell), player);
            *goal = cell;
        }
    return nearest < INFINITY;
}

void shared_flow_advance(SharedFlow *shared, const NavMap *map, Vec2 player, Tick now, bool may_lay,
                         int budget)
{
    if (now % RELAY_INTERVAL == 0)
        shared->demand /= 2;
    if (shared->demand < CROWD_DEMAND / 4)
        shared->laid = false;

    Cell goal = {0};
    const bool due = shared->laid ? shared->waiting == 0 && now - shared->laid_at >= RELAY_INTERVAL
                                  : shared->demand >= CROWD_DEMAND && may_lay;
    if (due && find_goal(&map->grid, player, &goal) &&
        !(shared->laid && cell_equal(goal, shared->flow.goal))) {
        flow_start(&shared->flow, &map->grid, goal);
        shared->laid = true;
        shared->laid_at = now;
    }
    int nodes = 0;
    while (shared->laid && shared->waiting > 0 && nodes < budget &&
           !flow_is_complete(&shared->flow))
        nodes += flow_spread(&shared->flow, &map->grid);
    shared->waiting = 0;
    if (shared->demand == 0)
        flow_free(&shared->flow);
}

FlowAnswer shared_flow_ask(const SharedFlow *shared, const NavMap *map, Cell from, Vec2 aim)
{
    const Grid *grid = &map->grid;
    if (!shared->laid)
        return FLOW_NO_HELP;
    const float astray = vec2_distance(aim, grid_point(grid, shared->flow.goal));
    if (astray > TOLERATED_SHARE * vec2_distance(aim, grid_point(grid, from)) ||
        nav_region(map, from) != nav_region(map, shared->flow.goal))
        return FLOW_NO_HELP;
    if (flow_covers(&shared->flow, from))
        return FLOW_READY;
    return flow_is_complete(&shared->flow) || !area_contains(shared->flow.window, from)
               ? FLOW_NO_HELP
               : FLOW_PENDING;
}

void shared_flow_note_use(SharedFlow *shared, int asked, int waiting)
{
    shared->demand = min_int(shared->demand + asked, MOST_DEMAND);
    shared->waiting = min_int(shared->waiting + waiting, MOST_DEMAND);
}

bool shared_flow_rebuild(SharedFlow *shared, const NavMap *map)
{
    const int bands = shared->flow.bands;
    if (!shared->laid)
        return true;
    if (!grid_is_open(&map->grid, shared->flow.goal))
        return false;
    flow_start(&shared->flow, &map->grid, shared->flow.goal);
    while (shared->flow.bands < bands && !flow_is_complete(&shared->flow))
        flow_spread(&shared->flow, &map->grid);
    return true;
}
