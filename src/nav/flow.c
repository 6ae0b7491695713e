#include "nav/flow.h"

static inline uint32_t step_cost(int direction)
{
    return direction % 2 ? DIAGONAL_COST : STRAIGHT_COST;
}

static inline uint32_t *nearness_at(const Flow *flow, Cell cell)
{
    return &flow->nearness[(cell.z - flow->window.low.z + 1) * flow->stride + cell.x -
                           flow->window.low.x + 1];
}

static inline int step_offset(const Flow *flow, int direction)
{
    return direction_steps[direction].z * flow->stride + direction_steps[direction].x;
}

void flow_free(Flow *flow)
{
    free(flow->nearness);
    for (int i = 0; i < FLOW_BANDS_PENDING; i++)
        ARRAY_FREE(flow->pending[i]);
    *flow = (Flow){0};
}

// No band reaches more steps from the goal than its number.
static void clear(Flow *flow)
{
    const Area window = flow->window;
    const int west = max_int(flow->goal.x - flow->bands, window.low.x - 1);
    const int east = min_int(flow->goal.x + flow->bands, window.high.x + 1);
    for (int z = max_int(flow->goal.z - flow->bands, window.low.z - 1);
         z <= min_int(flow->goal.z + flow->bands, window.high.z + 1); z++)
        memset(nearness_at(flow, (Cell){west, z}), 0, (size_t)(east - west + 1) * sizeof(uint32_t));
    for (int i = 0; i < FLOW_BANDS_PENDING; i++)
        flow->pending[i].count = 0;
}

void flow_start(Flow *flow, const Grid *grid, Cell goal)
{
    const Cell size = {min_int(grid->width, FLOW_SIDE), min_int(grid->depth, FLOW_SIDE)};
    const Cell low = {clamp_int(goal.x - size.x / 2, 0, grid->width - size.x),
                      clamp_int(goal.z - size.z / 2, 0, grid->depth - size.z)};
    if (flow->nearness)
        clear(flow);
    else
        flow->nearness = NEW(uint32_t, (size.x + 2) * (size.z + 2));
    flow->window = (Area){low, {low.x + size.x - 1, low.z + size.z - 1}};
    flow->stride = size.x + 2;
    flow->goal = goal;
    flow->bands = 0;
    *nearness_at(flow, goal) = UINT32_MAX;
    ARRAY_PUSH(flow->pending[0], goal);
}

// Dijkstra's algorithm with no sorting: nothing in a band can improve anything else in it. A node
// is queued once for each band that it is brought into, and skipped in all but the lowest.
int flow_spread(Flow *flow, const Grid *grid)
{
    const uint32_t floor = (uint32_t)flow->bands * STRAIGHT_COST;
    const int current = flow->bands++ % FLOW_BANDS_PENDING;
    const int count = flow->pending[current].count;
    for (int i = 0; i < count; i++) {
        const Cell cell = flow->pending[current].items[i];
        uint32_t *here = nearness_at(flow, cell);
        const uint32_t own = *here;
        if (~own < floor || !area_contains(flow->window, cell))
            continue;
        unsigned nearer = 0;
#pragma GCC unroll 8
        for (int direction = 0; direction < DIRECTIONS; direction++)
            nearer |= (unsigned)(own - step_cost(direction) > here[step_offset(flow, direction)])
                      << direction;
        for (nearer &= grid_steps_from(grid, cell); nearer; nearer &= nearer - 1) {
            const int direction = __builtin_ctz(nearer);
            uint32_t *next = here + step_offset(flow, direction);
            const uint32_t band = (~own + step_cost(direction)) / STRAIGHT_COST;
            if (band != ~*next / STRAIGHT_COST)
                ARRAY_PUSH(flow->pending[band % FLOW_BANDS_PENDING],
                           cell_along(cell, direction, 1));
            *next = own - step_cost(direction);
        }
    }
    flow->pending[current].count = 0;
    return count;
}

bool flow_covers(const Flow *flow, Cell cell)
{
    return area_contains(flow->window, cell) &&
           ~*nearness_at(flow, cell) < (uint32_t)flow->bands * STRAIGHT_COST;
}

int flow_follow(const Flow *flow, const Grid *grid, Cell from, Cell *cells, int most)
{
    const Cell line = {flow->goal.x - from.x, flow->goal.z - from.z};
    const uint32_t *here = nearness_at(flow, from);
    Cell at = from;
    int off_line = 0;
    int count = 0;
    for (; count < most && *here < UINT32_MAX && area_contains(flow->window, at); count++) {
        unsigned onward = 0;
#pragma GCC unroll 8
        for (int direction = 0; direction < DIRECTIONS; direction++)
            onward |= (unsigned)(here[step_offset(flow, direction)] == *here + step_cost(direction))
                      << direction;
        // There is seldom a choice of more than two, so the first and the last are compared.
        onward &= grid_steps_from(grid, at);
        const int first = __builtin_ctz(onward);
        const int last = 31 - __builtin_clz(onward);
        const int by_first =
            off_line + direction_steps[first].x * line.z - direction_steps[first].z * line.x;
        const int by_last =
            off_line + direction_steps[last].x * line.z - direction_steps[last].z * line.x;
        const int best = abs(by_first) <= abs(by_last) ? first : last;
        off_line = best == first ? by_first : by_last;
        here += step_offset(flow, best);
        at = cells[count] = cell_along(at, best, 1);
    }
    return count;
}
