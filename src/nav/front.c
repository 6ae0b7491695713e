#include "nav/front.h"

// A step is so long, and costs that many times its weight, which is 1 where there is nobody.
enum { STRAIGHT_LENGTH = 5, DIAGONAL_LENGTH = 7, HEAVIEST = 8 };

enum { UNREACHED = UINT16_MAX, NO_DIRECTION = DIRECTIONS };

static inline FrontNode *node_at(const Front *front, Cell cell)
{
    return &front->nodes.items[(cell.z - front->window.low.z + 1) * front->stride + cell.x -
                               front->window.low.x + 1];
}

void front_free(Front *front)
{
    ARRAY_FREE(front->nodes);
    for (int i = 0; i < FRONT_BUCKETS; i++)
        ARRAY_FREE(front->queue[i]);
}

// The border costs nothing, so that no step into it is ever an improvement.
void front_begin(Front *front, const Grid *grid, Area window)
{
    window = area_overlap(window, (Area){{0, 0}, {grid->width - 1, grid->depth - 1}});
    front->window = window;
    front->stride = window.high.x - window.low.x + 3;
    front->nodes.count = front->stride * (window.high.z - window.low.z + 3);
    ARRAY_RESERVE(front->nodes, front->nodes.count);
    memset(front->nodes.items, 0, (size_t)front->nodes.count * sizeof(FrontNode));
    for (int z = window.low.z; z <= window.high.z; z++) {
        FrontNode *row = node_at(front, (Cell){window.low.x, z});
        for (int x = 0; x < front->stride - 2; x++)
            row[x] = (FrontNode){UNREACHED, 0, NO_DIRECTION};
    }
}

void front_add_goal(Front *front, const Grid *grid, Cell goal)
{
    if (!area_contains(front->window, goal) || !grid_is_open(grid, goal) ||
        node_at(front, goal)->cost == 0)
        return;
    node_at(front, goal)->cost = 0;
    ARRAY_PUSH(front->queue[0], goal);
}

void front_add_crowding(Front *front, Area area, int crowding)
{
    area = area_overlap(area, front->window);
    for (int z = area.low.z; z <= area.high.z; z++)
        for (int x = area.low.x; x <= area.high.x; x++) {
            FrontNode *node = node_at(front, (Cell){x, z});
            node->crowding = (uint8_t)min_int(node->crowding + crowding, FULL_CROWDING);
        }
}

static inline void expand(Front *front, const Grid *grid, Cell cell, int cost)
{
    FrontNode *here = node_at(front, cell);
    const int weight = FULL_CROWDING + (HEAVIEST - 1) * here->crowding;
    const int costs[] = {cost + STRAIGHT_LENGTH * weight / FULL_CROWDING,
                         cost + DIAGONAL_LENGTH * weight / FULL_CROWDING};
    unsigned cheaper = 0;
#pragma GCC unroll 8
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const Cell step = direction_steps[direction];
        cheaper |= (unsigned)(costs[direction % 2] < here[step.z * front->stride + step.x].cost)
                   << direction;
    }
    for (cheaper &= grid_steps_from(grid, cell); cheaper; cheaper &= cheaper - 1) {
        const int direction = __builtin_ctz(cheaper);
        const Cell next = cell_along(cell, direction, 1);
        FrontNode *node = node_at(front, next);
        node->cost = (uint16_t)costs[direction % 2];
        node->direction = (uint8_t)turned(direction, DIRECTIONS / 2);
        ARRAY_PUSH(front->queue[node->cost % FRONT_BUCKETS], next);
    }
}

// Dijkstra's algorithm, with a ring of buckets for a queue.
void front_spread(Front *front, const Grid *grid)
{
    for (int cost = 0, empty = 0; empty < FRONT_BUCKETS; cost++) {
        const int bucket = cost % FRONT_BUCKETS;
        empty = front->queue[bucket].count > 0 ? 0 : empty + 1;
        ARRAY_EACH (const Cell, cell, front->queue[bucket])
            if (node_at(front, *cell)->cost == cost)
                expand(front, grid, *cell, cost);
        front->queue[bucket].count = 0;
    }
}

int front_follow(const Front *front, Cell from, Cell *cells, int most)
{
    int count = 0;
    if (!area_contains(front->window, from))
        return 0;
    for (int direction;
         count < most && (direction = node_at(front, from)->direction) != NO_DIRECTION;)
        from = cells[count++] = cell_along(from, direction, 1);
    return count;
}
