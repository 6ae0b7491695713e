#include "nav/jumps.h"

// The passes over a grid that build a table. The straight jumps come first. Each diagonal follows
// from the next along, so the other two fill in those that point back the way they came.
enum { SWEEP_STRAIGHT, SWEEP_SOUTHWARD, SWEEP_NORTHWARD, SWEEPS };

enum { LAST_BIT = BLOCK_SIDE - 1 };

static inline Jump jump_of(int steps, bool left, bool right)
{
    return (Jump)(steps * JUMP_STEP + left * JUMP_LEFT + right * JUMP_RIGHT);
}

// Towards higher bits. `left` is 1 or -1, to the line on that side.
static inline Jump scan_up(const Bitmap *bitmap, int line, int from, int left)
{
    const uint64_t ahead = ((uint64_t)1 << BITS_READ) - 2;
    for (int at = from;; at += BITS_READ - 1) {
        const uint64_t closed = ~bitmap_read(bitmap, line, at);
        const uint64_t on_left = bitmap_read(bitmap, line + left, at);
        const uint64_t on_right = bitmap_read(bitmap, line - left, at);
        const uint64_t left_ends = on_left & ~(on_left << 1) & ~closed;
        const uint64_t right_ends = on_right & ~(on_right << 1) & ~closed;
        const uint64_t stops = (closed | left_ends | right_ends) & ahead;
        if (!stops)
            continue;
        const int bit = __builtin_ctzll(stops);
        return jump_of(at + bit - from - (int)(closed >> bit & 1), left_ends >> bit & 1,
                       right_ends >> bit & 1);
    }
}

static inline Jump scan_down(const Bitmap *bitmap, int line, int from, int left)
{
    const uint64_t ahead = ((uint64_t)1 << (BITS_READ - 1)) - 1;
    for (int at = from - (BITS_READ - 1);; at -= BITS_READ - 1) {
        const uint64_t closed = ~bitmap_read(bitmap, line, at);
        const uint64_t on_left = bitmap_read(bitmap, line + left, at);
        const uint64_t on_right = bitmap_read(bitmap, line - left, at);
        const uint64_t left_ends = on_left & ~(on_left >> 1) & ~closed;
        const uint64_t right_ends = on_right & ~(on_right >> 1) & ~closed;
        const uint64_t stops = (closed | left_ends | right_ends) & ahead;
        if (!stops)
            continue;
        const int bit = LAST_BIT - __builtin_clzll(stops);
        return jump_of(from - at - bit - (int)(closed >> bit & 1), left_ends >> bit & 1,
                       right_ends >> bit & 1);
    }
}

Jump jumps_scan_straight(const Grid *grid, Cell from, int direction)
{
    switch (direction) {
    case NORTH:
        return scan_down(&grid->columns, from.x, from.z, -1);
    case EAST:
        return scan_up(&grid->rows, from.z, from.x, -1);
    case SOUTH:
        return scan_up(&grid->columns, from.x, from.z, 1);
    default:
        return scan_down(&grid->rows, from.z, from.x, 1);
    }
}

void jumps_free(JumpTable *table)
{
    free(table->jumps);
    *table = (JumpTable){0};
}

static void work_out_diagonal(JumpTable *table, const Grid *grid, Cell from, int direction)
{
    if (!grid_can_slant(grid, from, direction))
        return;
    const Cell next = cell_along(from, direction, 1);
    const Jump *onward = table->jumps[next.z * grid->width + next.x];
    const Jump sides = jump_of(0, onward[turned(direction, -1)] & JUMP_SIDES,
                               onward[turned(direction, 1)] & JUMP_SIDES);
    table->jumps[from.z * grid->width + from.x][direction] =
        (Jump)(JUMP_STEP + (sides ? sides : onward[direction]));
}

static void work_out_straights(JumpTable *table, const Grid *grid, Cell from)
{
    if (!grid_is_open(grid, from))
        return;
    for (int direction = NORTH; direction < DIRECTIONS; direction += 2)
        table->jumps[from.z * grid->width + from.x][direction] =
            jumps_scan_straight(grid, from, direction);
}

static void build_row(JumpTable *table, const Grid *grid, int sweep, int rows_swept)
{
    const bool northward = sweep == SWEEP_NORTHWARD;
    const int z = northward ? grid->depth - 1 - rows_swept : rows_swept;
    for (Cell cell = {0, z}; cell.x < grid->width; cell.x++) {
        if (sweep == SWEEP_STRAIGHT) {
            work_out_straights(table, grid, cell);
        } else {
            work_out_diagonal(table, grid, cell, northward ? SOUTH_WEST : NORTH_WEST);
            work_out_diagonal(table, grid, cell, northward ? SOUTH_EAST : NORTH_EAST);
        }
    }
}

void jumps_build(JumpTable *table, const Grid *grid, int nodes)
{
    if (!table->jumps)
        table->jumps = memory_new(grid->width * grid->depth, sizeof *table->jumps);
    for (; nodes > 0 && !jumps_are_built(table, grid); nodes -= grid->width, table->rows_done++)
        build_row(table, grid, table->rows_done / grid->depth, table->rows_done % grid->depth);
}

bool jumps_are_built(const JumpTable *table, const Grid *grid)
{
    return table->rows_done == SWEEPS * grid->depth;
}
