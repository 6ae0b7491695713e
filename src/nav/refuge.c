#include "nav/refuge.h"

#include "core/simd.h"

// The flood keeps to a square that is one word wide, with its start in the middle.
enum { FURTHEST = 30, MIDDLE = FURTHEST + 1, SIDE = 2 * MIDDLE + 1 };

static uint64_t read_line(const Grid *grid, int z, int west)
{
    enum { HALF = BLOCK_SIDE / 2 };
    if (z < 0 || z >= grid->depth)
        return 0;
    const uint32_t western = (uint32_t)bitmap_read(&grid->rows, z, west);
    return western | bitmap_read(&grid->rows, z, west + HALF) << HALF;
}

// One step from every node that has been reached, and with `turns` a second at right angles to it.
VECTORISED static void spread(uint64_t *restrict reached, const uint64_t *restrict open, int ring,
                              bool turns)
{
    uint64_t sideways[SIDE];
    uint64_t turning[SIDE];
#pragma omp simd
    for (int z = MIDDLE - ring - 1; z <= MIDDLE + ring + 1; z++) {
        sideways[z] = (reached[z] | reached[z] << 1 | reached[z] >> 1) & open[z];
        turning[z] = turns ? sideways[z] : reached[z];
    }
#pragma omp simd
    for (int z = MIDDLE - ring; z <= MIDDLE + ring; z++)
        reached[z] = sideways[z] | ((turning[z - 1] | turning[z + 1]) & open[z]);
}

// A flood in rings, a row of nodes at a time. Diagonal steps are allowed on every other ring, which
// makes the front an octagon: near enough to a circle for choosing a direction.
Vec2 refuge_find(const Grid *grid, Cell start, Vec2 threat, float distance)
{
    const Cell corner = {start.x - MIDDLE, start.z - MIDDLE};
    uint64_t open[SIDE];
    uint64_t reached[SIDE] = {[MIDDLE] = (uint64_t)1 << MIDDLE};
    for (int z = 0; z < SIDE; z++)
        open[z] = read_line(grid, corner.z + z, corner.x);
    for (int ring = 1; ring <= clamp_int((int)distance, 1, FURTHEST); ring++)
        spread(reached, open, ring, ring % 2 == 0);

    // The furthest node of a row is at one of its two ends.
    Vec2 best = grid_point(grid, start);
    float best_squared = 0;
    for (int z = 0; z < SIDE; z++)
        for (int end = 0; end < 2 && reached[z]; end++) {
            const int x =
                end ? BLOCK_SIDE - 1 - __builtin_clzll(reached[z]) : __builtin_ctzll(reached[z]);
            const Vec2 point = grid_point(grid, (Cell){corner.x + x, corner.z + z});
            const Vec2 away = vec2_sub(point, threat);
            if (vec2_dot(away, away) > best_squared) {
                best_squared = vec2_dot(away, away);
                best = point;
            }
        }
    return best;
}
