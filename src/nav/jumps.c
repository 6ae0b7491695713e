#include "nav/jumps.h"

static inline bool obstacle_ends(const Grid *grid, Node node, Node next, int side)
{
    return grid->open[next + grid->steps[side]] && !grid->open[node + grid->steps[side]];
}

static inline Jump work_out(const Jumps *jumps, const Grid *grid, Node node, int direction)
{
    if (!grid->open[node] || !grid_can_step(grid, node, direction))
        return 0;
    const Node next = node + grid->steps[direction];
    const Jump *onward = jumps->table[next];
    const bool straight = direction % 2 == 0;
    const bool left = straight ? obstacle_ends(grid, node, next, turned(direction, -2))
                               : onward[turned(direction, -1)] & JUMP_SIDES;
    const bool right = straight ? obstacle_ends(grid, node, next, turned(direction, 2))
                                : onward[turned(direction, 1)] & JUMP_SIDES;
    const int sides = (left ? JUMP_LEFT : 0) | (right ? JUMP_RIGHT : 0);
    return (Jump)(JUMP_STEP + (sides ? sides : onward[direction]));
}

// Each sweep fills in the directions that point back the way it came.
void jumps_init(Jumps *jumps, const Grid *grid)
{
    enum { NORTH, NORTH_EAST, EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, WEST, NORTH_WEST };
    jumps->table = memory_new(grid->size, sizeof *jumps->table);
    for (Node node = 0; node < grid->size; node++) {
        jumps->table[node][NORTH] = work_out(jumps, grid, node, NORTH);
        jumps->table[node][WEST] = work_out(jumps, grid, node, WEST);
    }
    for (Node node = grid->size - 1; node >= 0; node--) {
        jumps->table[node][SOUTH] = work_out(jumps, grid, node, SOUTH);
        jumps->table[node][EAST] = work_out(jumps, grid, node, EAST);
        jumps->table[node][SOUTH_EAST] = work_out(jumps, grid, node, SOUTH_EAST);
        jumps->table[node][SOUTH_WEST] = work_out(jumps, grid, node, SOUTH_WEST);
    }
    for (Node node = 0; node < grid->size; node++) {
        jumps->table[node][NORTH_EAST] = work_out(jumps, grid, node, NORTH_EAST);
        jumps->table[node][NORTH_WEST] = work_out(jumps, grid, node, NORTH_WEST);
    }
}

void jumps_free(Jumps *jumps)
{
    free(jumps->table);
}

// Works one entry out again. True if it changed.
static bool renew(Jumps *jumps, const Grid *grid, Node node, int direction)
{
    if (node < 0 || node >= grid->size)
        return false;
    const Jump before = jumps->table[node][direction];
    jumps->table[node][direction] = work_out(jumps, grid, node, direction);
    return jumps->table[node][direction] != before;
}

static void renew_diagonal(Jumps *jumps, const Grid *grid, Node node, int direction)
{
    while (renew(jumps, grid, node, direction))
        node -= grid->steps[direction];
}

static void renew_straight(Jumps *jumps, const Grid *grid, Node node, int direction)
{
    for (; renew(jumps, grid, node, direction); node -= grid->steps[direction])
        for (int turn = -1; turn <= 1; turn += 2) {
            const int diagonal = turned(direction, turn);
            renew_diagonal(jumps, grid, node - grid->steps[diagonal], diagonal);
        }
}

void jumps_repair(Jumps *jumps, const Grid *grid, Node node)
{
    for (int around = 0; around <= DIRECTIONS; around++) {
        const Node near = around < DIRECTIONS ? node + grid->steps[around] : node;
        for (int direction = 0; direction < DIRECTIONS; direction += 2) {
            renew_straight(jumps, grid, near, direction);
            renew_diagonal(jumps, grid, near, direction + 1);
        }
    }
}
