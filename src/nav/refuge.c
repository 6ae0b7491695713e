#include "nav/refuge.h"

enum { FURTHEST = 40, SIDE = 2 * FURTHEST + 1 };

typedef struct Offset {
    int8_t x, z;
} Offset;

// A flood in rings. Diagonal steps are allowed on every other ring, which makes the front an
// octagon: near enough to a circle for choosing a direction.
Vec2 refuge_find(const Grid *grid, Cell start, Vec2 threat, float distance)
{
    const int rings = clamp_int((int)distance, 1, FURTHEST);
    bool seen[SIDE][SIDE] = {{false}};
    Offset queue[SIDE * SIDE];
    int count = 0;
    queue[count++] = (Offset){0, 0};
    seen[FURTHEST][FURTHEST] = true;

    Vec2 best = grid_point(grid, start);
    float best_squared = 0;
    for (int ring = 0, next = 0; ring <= rings && next < count; ring++)
        for (const int ring_end = count; next < ring_end; next++) {
            const Offset from = queue[next];
            const Cell cell = {start.x + from.x, start.z + from.z};
            const Vec2 away = vec2_sub(grid_point(grid, cell), threat);
            if (vec2_dot(away, away) > best_squared) {
                best_squared = vec2_dot(away, away);
                best = grid_point(grid, cell);
            }
            for (int direction = 0; ring < rings && direction < DIRECTIONS;
                 direction += 2 - ring % 2) {
                const Offset to = {(int8_t)(from.x + direction_steps[direction].x),
                                   (int8_t)(from.z + direction_steps[direction].z)};
                if (!seen[to.z + FURTHEST][to.x + FURTHEST] &&
                    grid_can_step(grid, grid_node(grid, cell), direction)) {
                    seen[to.z + FURTHEST][to.x + FURTHEST] = true;
                    queue[count++] = to;
                }
            }
        }
    return best;
}
