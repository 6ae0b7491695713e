#include "nav/nav.h"

#include "terrain/collide.h"
#include "terrain/ray.h"

// A jump table takes 16 bytes a node, so all of them together have at most this many.
enum { MOST_NODES_TABLED = 1 << 21 };

// So many nodes of a table are built in about the time of one unit of a search's work.
enum { NODES_PER_WORK = 2 };

typedef ARRAY(Cell) GridBlocks;

Nav *nav_new(Terrain *terrain)
{
    Nav *nav = NEW(Nav, 1);
    nav->terrain = terrain;
    return nav;
}

void nav_free(Nav *nav)
{
    for (int i = 0; nav && i < BODY_CLASSES; i++) {
        NavMap *map = nav->maps[i];
        if (!map)
            continue;
        grid_free(&map->grid);
        regions_free(&map->regions);
        jumps_free(&map->table);
        free(map);
    }
    free(nav);
}

// True if the grid has changed. That of the narrowest class must be up to date.
static bool renew(const Nav *nav, NavMap *map, const GridBlocks *blocks)
{
    const BodyClass body = map->grid.body;
    const NavMap *narrowest = nav->maps[body_class_index((BodyClass){1, body.swims})];
    bool changed = false;
    ARRAY_EACH (const Cell, block, *blocks) {
        const bool differs = body.span == 1 ? grid_read_terrain(&map->grid, nav->terrain, *block)
                                            : grid_widen(&map->grid, &narrowest->grid, *block);
        if (differs)
            regions_split_block(&map->regions, &map->grid, *block);
        changed |= differs;
    }
    if (changed) {
        regions_join(&map->regions, &map->grid);
        jumps_free(&map->table);
        map->searched = 0;
    }
    return changed;
}

// Those that hold a node of any class that covers a changed cell.
static GridBlocks changed_blocks(const Terrain *terrain)
{
    enum { MOST = MAX_WORLD_SIZE / BLOCK_SIDE };
    uint64_t listed[MOST] = {0};
    GridBlocks blocks = {0};
    ARRAY_EACH (const Cell, cell, terrain->changed) {
        const Area touched = {{max_int(cell->x - MAX_SPAN + 1, 0) / BLOCK_SIDE,
                               max_int(cell->z - MAX_SPAN + 1, 0) / BLOCK_SIDE},
                              {cell->x / BLOCK_SIDE, cell->z / BLOCK_SIDE}};
        AREA_EACH (block, touched) {
            if (!(listed[block.z] >> block.x & 1))
                ARRAY_PUSH(blocks, block);
            listed[block.z] |= (uint64_t)1 << block.x;
        }
    }
    return blocks;
}

uint32_t nav_repair(Nav *nav)
{
    GridBlocks blocks = changed_blocks(nav->terrain);
    uint32_t changed = 0;
    for (int index = 0; index < BODY_CLASSES; index++)
        if (nav->maps[index] && renew(nav, nav->maps[index], &blocks))
            changed |= 1U << index;
    ARRAY_FREE(blocks);
    nav->terrain->changed.count = 0;
    return changed;
}

static void add_map(Nav *nav, BodyClass body)
{
    if (nav->maps[body_class_index(body)])
        return;
    NavMap *map = nav->maps[body_class_index(body)] = NEW(NavMap, 1);
    grid_init(&map->grid, nav->terrain, body);
    regions_init(&map->regions, &map->grid);
    const Area all = {{0, 0}, {map->grid.blocks.x - 1, map->grid.blocks.z - 1}};
    GridBlocks blocks = {0};
    AREA_EACH (block, all)
        ARRAY_PUSH(blocks, block);
    renew(nav, map, &blocks);
    ARRAY_FREE(blocks);
}

const NavMap *nav_make_map(Nav *nav, BodyClass body)
{
    add_map(nav, (BodyClass){1, body.swims});
    add_map(nav, body);
    return nav->maps[body_class_index(body)];
}

void nav_note_searches(Nav *nav, BodyClass body, int work)
{
    NavMap *map = nav->maps[body_class_index(body)];
    const int nodes = map->grid.width * map->grid.depth;
    int tables = !map->table.jumps;
    for (int index = 0; index < BODY_CLASSES; index++)
        tables += nav->maps[index] && nav->maps[index]->table.jumps;
    map->searched += work;
    if (map->searched * NODES_PER_WORK >= nodes && tables <= MOST_NODES_TABLED / nodes)
        jumps_build(&map->table, &map->grid, work * NODES_PER_WORK);
}

const Path *nav_path(Search *search, const NavMap *map, Cell from, Cell to)
{
    const Region region = nav_region(map, from);
    if (region == NO_REGION || region != nav_region(map, to))
        return NULL;
    return search_path(search, &map->grid, &map->table, from, to);
}

static bool crosses(const Terrain *terrain, Vec2 from, Vec2 to, unsigned flags)
{
    CellWalk walk = cell_walk(from, to);
    while (cell_walk_next(&walk))
        if (terrain_flags(terrain, walk.cell) & flags)
            return true;
    return false;
}

// It takes short steps and aims afresh after each, as a walker does. A long one would carry it past
// a pinch that is a hair too narrow.
static bool can_squeeze(const Terrain *terrain, Footprint body, Vec2 from, Vec2 to)
{
    const float step = 0.05f;
    float left = vec2_distance(from, to);
    for (float before = INFINITY; left > 2 * step && left < before - step / 20;) {
        from = collide_slide(terrain, body, from, vec2_limit(vec2_sub(to, from), step));
        before = left;
        left = vec2_distance(from, to);
    }
    return left <= 2 * step;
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

    const Area near = grid_area_near(grid, goal);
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
