#include "nav/flow.h"

#include <string.h>

static uint32_t step_cost(int direction)
{
    return direction % 2 ? DIAGONAL_COST : STRAIGHT_COST;
}

void flow_free(Flow *flow)
{
    free(flow->costs);
    for (int i = 0; i < FLOW_BANDS_PENDING; i++)
        ARRAY_FREE(flow->pending[i]);
    *flow = (Flow){0};
}

void flow_start(Flow *flow, const Grid *grid, Cell goal)
{
    if (!flow->costs) {
        flow->costs = NEW(uint32_t, grid->size);
        flow->last_touched = grid->size - 1;
    }
    memset(flow->costs + flow->first_touched, UINT8_MAX,
           (size_t)(flow->last_touched - flow->first_touched + 1) * sizeof *flow->costs);
    for (int i = 0; i < FLOW_BANDS_PENDING; i++)
        flow->pending[i].count = 0;
    const Node node = grid_node(grid, goal);
    flow->goal = goal;
    flow->bands = 0;
    flow->first_touched = flow->last_touched = node;
    flow->costs[node] = 0;
    ARRAY_PUSH(flow->pending[0], node);
}

// Dijkstra's algorithm with no sorting: nothing in a band can improve anything else in it. A node
// is queued once for each band that it is brought into, and skipped in all but the lowest.
int flow_spread(Flow *flow, const Grid *grid)
{
    const uint32_t floor = (uint32_t)flow->bands * STRAIGHT_COST;
    const int current = flow->bands++ % FLOW_BANDS_PENDING;
    const int count = flow->pending[current].count;
    uint32_t *costs = flow->costs;
    for (int i = 0; i < count; i++) {
        const Node node = flow->pending[current].items[i];
        if (costs[node] < floor)
            continue;
        flow->first_touched = min_int(flow->first_touched, node - grid->stride - 1);
        flow->last_touched = max_int(flow->last_touched, node + grid->stride + 1);
#pragma GCC unroll 8
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const Node next = node + grid->steps[direction];
            const uint32_t cost = costs[node] + step_cost(direction);
            if (cost >= costs[next] || !grid_can_step(grid, node, direction))
                continue;
            if (cost / STRAIGHT_COST != costs[next] / STRAIGHT_COST)
                ARRAY_PUSH(flow->pending[cost / STRAIGHT_COST % FLOW_BANDS_PENDING], next);
            costs[next] = cost;
        }
    }
    flow->pending[current].count = 0;
    return count;
}

int flow_follow(const Flow *flow, const Grid *grid, Cell from, Cell *cells, int most)
{
    const Cell line = {flow->goal.x - from.x, flow->goal.z - from.z};
    Node node = grid_node(grid, from);
    Cell at = from;
    int count = 0;
    for (; count < most && flow->costs[node] > 0; count++) {
        int best = 0;
        int least_astray = INT32_MAX;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const uint32_t onward = flow->costs[node + grid->steps[direction]];
            if ((uint64_t)onward + step_cost(direction) != flow->costs[node] ||
                !grid_can_step(grid, node, direction))
                continue;
            const Cell step = direction_steps[direction];
            const int astray =
                abs((at.x + step.x - from.x) * line.z - (at.z + step.z - from.z) * line.x);
            best = astray < least_astray ? direction : best;
            least_astray = min_int(astray, least_astray);
        }
        node += grid->steps[best];
        at = cells[count] = (Cell){at.x + direction_steps[best].x, at.z + direction_steps[best].z};
    }
    return count;
}
