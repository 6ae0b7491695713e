#include "nav/crowd_field.h"

// A step is so long, and costs that many times its weight, which is 1 where there is nobody.
enum { STRAIGHT_LENGTH = 5, DIAGONAL_LENGTH = 7, HEAVIEST = 8 };

enum { UNREACHED = UINT16_MAX, NO_DIRECTION = DIRECTIONS };

static inline CrowdFieldNode *node_at(const CrowdField *field, Cell cell)
{
    return &field->nodes.items[(cell.z - field->window.low.z + 1) * field->stride + cell.x -
                               field->window.low.x + 1];
}

void crowd_field_free(CrowdField *field)
{
    ARRAY_FREE(field->nodes);
    for (int i = 0; i < CROWD_FIELD_BUCKETS; i++)
        ARRAY_FREE(field->queue[i]);
}

// The border costs nothing, so that no step into it is ever an improvement.
void crowd_field_begin(CrowdField *field, const Grid *grid, Area window)
{
    window = area_overlap(window, (Area){{0, 0}, {grid->width - 1, grid->depth - 1}});
    field->window = window;
    field->stride = window.high.x - window.low.x + 3;
    field->nodes.count = field->stride * (window.high.z - window.low.z + 3);
    ARRAY_RESERVE(field->nodes, field->nodes.count);
    memset(field->nodes.items, 0, (size_t)field->nodes.count * sizeof(CrowdFieldNode));
    for (int z = window.low.z; z <= window.high.z; z++) {
        CrowdFieldNode *row = node_at(field, (Cell){window.low.x, z});
        for (int x = 0; x < field->stride - 2; x++)
            row[x] = (CrowdFieldNode){UNREACHED, 0, NO_DIRECTION};
    }
}

void crowd_field_add_goal(CrowdField *field, const Grid *grid, Cell goal)
{
    if (!area_contains(field->window, goal) || !grid_is_open(grid, goal) ||
        node_at(field, goal)->cost == 0)
        return;
    node_at(field, goal)->cost = 0;
    ARRAY_PUSH(field->queue[0], goal);
}

void crowd_field_add_crowding(CrowdField *field, Area area, int crowding)
{
    area = area_overlap(area, field->window);
    for (int z = area.low.z; z <= area.high.z; z++)
        for (int x = area.low.x; x <= area.high.x; x++) {
            CrowdFieldNode *node = node_at(field, (Cell){x, z});
            node->crowding = (uint8_t)min_int(node->crowding + crowding, FULL_CROWDING);
        }
}

static inline void expand(CrowdField *field, const Grid *grid, Cell cell, int cost)
{
    CrowdFieldNode *here = node_at(field, cell);
    const int weight = FULL_CROWDING + (HEAVIEST - 1) * here->crowding;
    const int costs[] = {cost + STRAIGHT_LENGTH * weight / FULL_CROWDING,
                         cost + DIAGONAL_LENGTH * weight / FULL_CROWDING};
    unsigned cheaper = 0;
#pragma GCC unroll 8
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const Cell step = direction_steps[direction];
        cheaper |= (unsigned)(costs[direction % 2] < here[step.z * field->stride + step.x].cost)
                   << direction;
    }
    for (cheaper &= grid_steps_from(grid, cell); cheaper; cheaper &= cheaper - 1) {
        const int direction = __builtin_ctz(cheaper);
        const Cell next = cell_along(cell, direction, 1);
        CrowdFieldNode *node = node_at(field, next);
        node->cost = (uint16_t)costs[direction % 2];
        node->direction = (uint8_t)turned(direction, DIRECTIONS / 2);
        ARRAY_PUSH(field->queue[node->cost % CROWD_FIELD_BUCKETS], next);
    }
}

// Dijkstra's algorithm, with a ring of buckets for a queue.
void crowd_field_spread(CrowdField *field, const Grid *grid)
{
    for (int cost = 0, empty = 0; empty < CROWD_FIELD_BUCKETS; cost++) {
        const int bucket = cost % CROWD_FIELD_BUCKETS;
        empty = field->queue[bucket].count > 0 ? 0 : empty + 1;
        ARRAY_EACH (const Cell, cell, field->queue[bucket])
            if (node_at(field, *cell)->cost == cost)
                expand(field, grid, *cell, cost);
        field->queue[bucket].count = 0;
    }
}

int crowd_field_follow(const CrowdField *field, Cell from, Cell *cells, int most)
{
    int count = 0;
    if (!area_contains(field->window, from))
        return 0;
    while (count < most && node_at(field, from)->direction != NO_DIRECTION) {
        from = cell_along(from, node_at(field, from)->direction, 1);
        cells[count++] = from;
    }
    return count;
}
