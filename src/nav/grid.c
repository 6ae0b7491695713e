#include "nav/grid.h"

#include "terrain/collide.h"
#include "terrain/ray.h"

bool grid_has_room(const Grid *grid, const Terrain *terrain, Cell cell)
{
    const unsigned closed = closed_to_creatures(grid->body.swims) | CELL_SOLID;
    const Area covered = {cell, {cell.x + grid->body.span - 1, cell.z + grid->body.span - 1}};
    AREA_EACH (part, covered)
        if (terrain_flags(terrain, part) & closed)
            return false;
    return true;
}

void grid_init(Grid *grid, const Terrain *terrain, BodyClass body)
{
    *grid = (Grid){.body = body,
                   .width = terrain->width,
                   .depth = terrain->depth,
                   .stride = terrain->width + 2};
    grid->size = grid->stride * (grid->depth + 2);
    grid->open = NEW(bool, grid->size);
    for (int i = 0; i < DIRECTIONS; i++)
        grid->steps[i] = direction_steps[i].z * grid->stride + direction_steps[i].x;
    const Area all = terrain_area(terrain);
    AREA_EACH (cell, all)
        grid->open[grid_node(grid, cell)] = grid_has_room(grid, terrain, cell);
}

void grid_free(Grid *grid)
{
    free(grid->open);
}

// The share of a line that lies before the first closed node.
static float open_share(const Grid *grid, Vec2 from, Vec2 to)
{
    CellWalk walk = cell_walk(from, to);
    do {
        if (!grid_is_open(grid, walk.cell))
            return walk.entered;
    } while (cell_walk_next(&walk));
    return 1;
}

// A node already allows for all but the last half metre of the radius. Two lines, one each side,
// allow for the rest: they are less than a cell apart, so no closed node fits between them.
static float open_share_for_body(const Grid *grid, float radius, Vec2 from, Vec2 to,
                                 bool enough_to_fail)
{
    const float rest = 0.9f * (radius - (float)(grid->body.span - 1) / 2);
    const Vec2 side = vec2_scale(vec2_right(vec2_unit(vec2_sub(to, from))), rest);
    from = grid_space(grid, from);
    to = grid_space(grid, to);
    const float right = open_share(grid, vec2_add(from, side), vec2_add(to, side));
    if (right < 1 && enough_to_fail)
        return right;
    return min_float(right, open_share(grid, vec2_sub(from, side), vec2_sub(to, side)));
}

bool grid_line_is_open(const Grid *grid, float radius, Vec2 from, Vec2 to)
{
    return open_share_for_body(grid, radius, from, to, true) == 1;
}

float grid_open_distance(const Grid *grid, float radius, Vec2 from, Vec2 direction, float most)
{
    return most * open_share_for_body(grid, radius, from, vec2_along(from, direction, most), false);
}
