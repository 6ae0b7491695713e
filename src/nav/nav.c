#include "nav/nav.h"

#include "terrain/collide.h"

#include "terrain/collide.h"
#include "terrain/ray.h"

Nav *nav_new(Terrain *terrain)
{
    Nav *nav = NEW(Nav, 1);
    nav->terrain = terrain;
    return nav;
}

static void map_free(NavMap **map)
{
    if (!*map)
        return;
    grid_free(&(*map)->grid);
    regions_free(&(*map)->regions);
    jumps_free(&(*map)->jumps);
    free(*map);
    *map = NULL;
}

void nav_free(Nav *nav)
{
    for (int i = 0; i < BODY_CLASSES; i++)
        map_free(&nav->maps[i]);
    search_free(nav->search);
    free(nav);
}

static void map_repair(NavMap *map, const Terrain *terrain, Cell changed)
{
    Grid *grid = &map->grid;
    const Area covering = {{changed.x - grid->body.span + 1, changed.z - grid->body.span + 1},
                           changed};
    AREA_EACH (cell, covering) {
        const Node node = grid_node(grid, cell);
        if (!grid_contains(grid, cell) || grid->open[node] == grid_has_room(grid, terrain, cell))
            continue;
        grid->open[node] = !grid->open[node];
        regions_repair(&map->regions, grid, node);
        jumps_repair(&map->jumps, grid, node);
    }
}

void nav_repair(Nav *nav)
{
    enum { CELLS_BUILT_PER_REPAIR = 256 }; // beyond this ratio, starting afresh is quicker
    Terrain *terrain = nav->terrain;
    if (terrain->changed.count == 0)
        return;
    const bool too_many = terrain->changed.count >
                          CHUNK_SIZE + terrain->width * terrain->depth / CELLS_BUILT_PER_REPAIR;
    for (int index = 0; index < BODY_CLASSES; index++) {
        NavMap **map = &nav->maps[index];
        if (too_many)
            map_free(map);
        for (int i = 0; *map && i < terrain->changed.count; i++)
            map_repair(*map, terrain, terrain->changed.items[i]);
    }
    terrain->changed.count = 0;
}

const NavMap *nav_map(Nav *nav, BodyClass body)
{
    NavMap **map = &nav->maps[body_class_index(body)];
    if (!*map) {
        *map = NEW(NavMap, 1);
        grid_init(&(*map)->grid, nav->terrain, body);
        regions_init(&(*map)->regions, &(*map)->grid);
        jumps_init(&(*map)->jumps, &(*map)->grid);
    }
    if (!nav->search)
        nav->search = search_new((*map)->grid.size);
    return *map;
}

const Path *nav_path(Nav *nav, const NavMap *map, Cell from, Cell to)
{
    const Region region = nav_region(map, from);
    if (region == NO_REGION || region != nav_region(map, to))
        return NULL;
    return search_path(nav->search, &map->grid, &map->jumps, from, to);
}

static bool crosses(const Terrain *terrain, Vec2 from, Vec2 to, unsigned flags)
{
    CellWalk walk = cell_walk(from, to);
    while (cell_walk_next(&walk))
        if (terrain_flags(terrain, walk.cell) & flags)
            return true;
    return false;
}

// It aims afresh after each slide, as a walker does.
static bool can_squeeze(const Terrain *terrain, Footprint body, Vec2 from, Vec2 to)
{
    enum { SLIDES = 6 };
    const float close = 0.1f;
    for (int i = 0; i < SLIDES && vec2_distance(from, to) > close; i++)
        from = collide_slide(terrain, body, from, vec2_sub(to, from));
    return vec2_distance(from, to) <= close;
}

bool nav_start(const Nav *nav, const NavMap *map, Vec2 point, Cell *start)
{
    return nav_start_wedged(nav, map, point, 0, start);
}

bool nav_start_wedged(const Nav *nav, const NavMap *map, Vec2 point, float radius, Cell *start)
{
    const Grid *grid = &map->grid;
    *start = grid_cell_at(grid, point);
    if (grid_is_open(grid, *start))
        return true;
    const float furthest = 3;
    const Area near = area_around(grid_space(grid, point), furthest);
    float best = furthest;
    AREA_EACH (cell, near) {
        const Vec2 there = grid_point(grid, cell);
        if (grid_is_open(grid, cell) && vec2_distance(point, there) < best &&
            !crosses(nav->terrain, point, there, closed_to_creatures(grid->body.swims)) &&
            (radius == 0 || can_squeeze(nav->terrain, creature_footprint(radius, grid->body.swims),
                                        point, there))) {
            best = vec2_distance(point, there);
            *start = cell;
        }
    }
    return best < furthest;
}

// Looks round the goal first. Failing that, it takes the last point of the region on the straight
// line there, which is where a walker would stop and stare.
Cell nav_approach(const NavMap *map, Cell start, Vec2 goal)
{
    const Grid *grid = &map->grid;
    const Region region = nav_region(map, start);
    Cell nearest = grid_cell_at(grid, goal);
    if (nav_region(map, nearest) == region)
        return nearest;

    const Area near = area_around(grid_space(grid, goal), (float)(3 + grid->body.span));
    float best = INFINITY;
    AREA_EACH (cell, near) {
        const Vec2 offset = vec2_sub(grid_point(grid, cell), goal);
        if (vec2_dot(offset, offset) < best && nav_region(map, cell) == region) {
            best = vec2_dot(offset, offset);
            nearest = cell;
        }
    }
    if (best < INFINITY)
        return nearest;

    CellWalk walk = cell_walk(grid_space(grid, goal), cell_centre(start));
    while (cell_walk_next(&walk))
        if (nav_region(map, walk.cell) == region)
            return walk.cell;
    return start;
}
