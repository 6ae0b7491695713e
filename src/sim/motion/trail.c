#include "sim/motion/trail.h"

enum { CROWD_DEMAND = 24, MOST_DEMAND = 1000, RELAY_INTERVAL = TICK_RATE / 2, NODES_PER_WORK = 3 };

// A chaser can use a field whose goal is off its own by this share of the way there.
#define TOLERATED_SHARE 0.25f

// The open node nearest the player, who can stand where this class cannot.
static bool find_goal(const Grid *grid, Vec2 player, Cell *goal)
{
    const Area near = area_around(grid_space(grid, player), (float)(3 + grid->body.span));
    float nearest = INFINITY;
    AREA_EACH (cell, near)
        if (grid_is_open(grid, cell) && vec2_distance(grid_point(grid, cell), player) < nearest) {
            nearest = vec2_distance(grid_point(grid, cell), player);
            *goal = cell;
        }
    return nearest < INFINITY;
}

int trail_advance(Trail *trail, const NavMap *map, Vec2 player, Tick now, int budget)
{
    if (now % RELAY_INTERVAL == 0)
        trail->demand /= 2;
    if (trail->demand < CROWD_DEMAND / 4)
        trail->laid = false;

    Cell goal = {0};
    const bool due = trail->laid ? trail->waiting == 0 && now - trail->laid_at >= RELAY_INTERVAL
                                 : trail->demand >= CROWD_DEMAND;
    if (due && find_goal(&map->grid, player, &goal) &&
        !(trail->laid && cell_equal(goal, trail->flow.goal))) {
        flow_start(&trail->flow, &map->grid, goal);
        trail->laid = true;
        trail->laid_at = now;
    }
    int nodes = 0;
    while (trail->laid && trail->waiting > 0 && nodes < budget * NODES_PER_WORK &&
           !flow_is_complete(&trail->flow))
        nodes += flow_spread(&trail->flow, &map->grid);
    trail->waiting = 0;
    return nodes / NODES_PER_WORK;
}

Scent trail_sniff(Trail *trail, const NavMap *map, Cell from, Vec2 aim)
{
    const Grid *grid = &map->grid;
    trail->demand = min_int(trail->demand + 1, MOST_DEMAND);
    if (!trail->laid)
        return SCENT_NONE;
    const float astray = vec2_distance(aim, grid_point(grid, trail->flow.goal));
    if (astray > TOLERATED_SHARE * vec2_distance(aim, grid_point(grid, from)) ||
        nav_region(map, from) != nav_region(map, trail->flow.goal))
        return SCENT_NONE;
    if (flow_covers(&trail->flow, grid_node(grid, from)))
        return SCENT_FOUND;
    trail->waiting++;
    return SCENT_COMING;
}

bool trail_rebuild(Trail *trail, const NavMap *map)
{
    const int bands = trail->flow.bands;
    if (!grid_is_open(&map->grid, trail->flow.goal))
        return false;
    flow_start(&trail->flow, &map->grid, trail->flow.goal);
    while (trail->flow.bands < bands && !flow_is_complete(&trail->flow))
        flow_spread(&trail->flow, &map->grid);
    return true;
}
