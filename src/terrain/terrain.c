#include "terrain/terrain.h"

#include <string.h>

const char *const cell_flag_names[] = {"wall",    "pool",  "steep", "deep", "solid",
                                       "outside", "fence", "built", NULL};

Terrain *terrain_new(int width, int depth)
{
    const float above_water = 0.3f;
    Terrain *terrain = NEW(Terrain, 1);
    *terrain = (Terrain){
        .width = width,
        .depth = depth,
        .water_level = -above_water,
        .heights = NEW(float, (width + 1) * (depth + 1)),
        .is_moved = NEW(bool, (width + 1) * (depth + 1)),
        .flags = NEW(uint8_t, width * depth + (int)sizeof(uint32_t)),
        .biomes = NEW(uint8_t, width * depth),
        .group_of = NEW(int32_t, width * depth / CELLS_PER_GROUP + 1),
        .blocks_of = NEW(int32_t, width * depth),
        .chunk_revisions = NEW(uint32_t, chunks_across(width) * chunks_across(depth)),
    };
    memset(terrain->biomes, BIOME_MEADOW, (size_t)width * (size_t)depth);
    ARRAY_PUSH(terrain->links, (SolidLink){0});   // so that index 0 can end a list
    ARRAY_PUSH(terrain->groups, (SolidGroup){0}); // the empty one
    ARRAY_PUSH(terrain->blocks, (Blocks){0});
    return terrain;
}

void terrain_free(Terrain *terrain)
{
    if (!terrain)
        return;
    free(terrain->heights);
    free(terrain->is_moved);
    ARRAY_FREE(terrain->earthworks);
    free(terrain->flags);
    free(terrain->biomes);
    free(terrain->group_of);
    ARRAY_FREE(terrain->groups);
    free(terrain->chunk_revisions);
    ARRAY_FREE(terrain->links);
    free(terrain->blocks_of);
    ARRAY_EACH (Blocks, blocks, terrain->blocks)
        ARRAY_FREE(*blocks);
    ARRAY_FREE(terrain->blocks);
    ARRAY_FREE(terrain->free_blocks);
    ARRAY_FREE(terrain->changed);
    free(terrain);
}

static Vec2 triangle_slope(Corners at, bool north_eastern)
{
    return north_eastern ? (Vec2){at.north_east - at.north_west, at.south_east - at.north_east}
                         : (Vec2){at.south_east - at.south_west, at.south_west - at.north_west};
}

static inline uint8_t derive_flags(const Terrain *terrain, Cell cell, unsigned build)
{
    const Corners at = terrain_corners(terrain, cell);
    const float lowest =
        min_float(min_float(at.north_west, at.north_east), min_float(at.south_west, at.south_east));
    const float slope =
        max_float(vec2_length(triangle_slope(at, true)), vec2_length(triangle_slope(at, false)));
    unsigned flags = build;
    if (slope > STEEPEST_WALK)
        flags |= CELL_STEEP;
    if (lowest + cell_lift(build) < terrain->water_level - WADING_DEPTH)
        flags |= CELL_DEEP;
    if (terrain_first_solid(terrain, cell))
        flags |= CELL_SOLID;
    return (uint8_t)flags;
}

static unsigned build_of(const Terrain *terrain, Cell cell)
{
    return terrain_flags(terrain, cell) & CELL_BUILD_FLAGS;
}

void terrain_finish_row(Terrain *terrain, int z)
{
    const Terrain ground = *terrain; // a copy, which need not be read again after each write
    uint8_t *flags = &terrain->flags[z * ground.width];
    for (int x = 0; x < ground.width; x++)
        flags[x] = derive_flags(&ground, (Cell){x, z}, flags[x] & (CELL_BUILD_FLAGS | CELL_BUILT));
}

void terrain_finish(Terrain *terrain)
{
    for (int z = 0; z < terrain->depth; z++)
        terrain_finish_row(terrain, z);
}

void terrain_change_cell(Terrain *terrain, Cell cell, unsigned build)
{
    const unsigned built = terrain_blocks(terrain, cell)->count > 0 ? CELL_BUILT : 0;
    terrain->flags[terrain_index(terrain, cell)] = derive_flags(terrain, cell, build | built);
    ARRAY_PUSH(terrain->changed, cell);
    terrain->chunk_revisions[cell.z / CHUNK_SIZE * chunks_across(terrain->width) +
                             cell.x / CHUNK_SIZE]++;
}

void terrain_set_corner(Terrain *terrain, Cell corner, float height)
{
    const int index = terrain_corner_index(terrain, corner);
    if (!terrain->is_moved[index])
        ARRAY_PUSH(terrain->earthworks, (Earthwork){corner, terrain->heights[index]});
    terrain->is_moved[index] = true;
    terrain->heights[index] = height;
    const Area sharing = {{corner.x - 1, corner.z - 1}, corner};
    AREA_EACH (cell, sharing)
        if (terrain_contains(terrain, cell))
            terrain_change_cell(terrain, cell, build_of(terrain, cell));
}

void terrain_forget_earthworks(Terrain *terrain)
{
    ARRAY_EACH (const Earthwork, work, terrain->earthworks)
        terrain->is_moved[terrain_corner_index(terrain, work->corner)] = false;
    ARRAY_FREE(terrain->earthworks);
}

Terrain *terrain_copy_ground(const Terrain *original)
{
    Terrain *copy = terrain_new(original->width, original->depth);
    const size_t cells = (size_t)copy->width * (size_t)copy->depth;
    copy->water_level = original->water_level;
    memcpy(copy->heights, original->heights,
           sizeof(float) * (size_t)(copy->width + 1) * (size_t)(copy->depth + 1));
    memcpy(copy->flags, original->flags, cells);
    memcpy(copy->biomes, original->biomes, cells);
    return copy;
}

static bool solid_touches(const Terrain *terrain, Solid solid, Cell cell)
{
    return terrain_contains(terrain, cell) &&
           vec2_distance(solid.centre, cell_nearest_point(cell, solid.centre)) < solid.radius;
}

// The place in a cell's list where the owner's solid is, or belongs.
static int32_t *place_in_list(Terrain *terrain, Cell cell, uint32_t owner)
{
    const int index = terrain_index(terrain, cell);
    int32_t *group = &terrain->group_of[index / CELLS_PER_GROUP];
    if (!*group) {
        *group = terrain->groups.count;
        ARRAY_PUSH(terrain->groups, (SolidGroup){0});
    }
    int32_t *place = &terrain->groups.items[*group].first[index % CELLS_PER_GROUP];
    while (*place && terrain->links.items[*place].solid.owner < owner)
        place = &terrain->links.items[*place].next;
    return place;
}

void terrain_add_solid(Terrain *terrain, Solid solid)
{
    const Area area = area_around(solid.centre, solid.radius);
    AREA_EACH (cell, area) {
        if (!solid_touches(terrain, solid, cell))
            continue;
        if (!terrain->free_link) {
            terrain->free_link = terrain->links.count;
            ARRAY_PUSH(terrain->links, (SolidLink){0});
        }
        const int32_t link = terrain->free_link;
        int32_t *place = place_in_list(terrain, cell, solid.owner);
        terrain->free_link = terrain->links.items[link].next;
        terrain->links.items[link] = (SolidLink){solid, *place};
        *place = link;
        terrain_change_cell(terrain, cell, build_of(terrain, cell));
    }
}

void terrain_remove_solid(Terrain *terrain, Solid solid)
{
    const Area area = area_around(solid.centre, solid.radius);
    AREA_EACH (cell, area) {
        if (!solid_touches(terrain, solid, cell))
            continue;
        int32_t *place = place_in_list(terrain, cell, solid.owner);
        const int32_t link = *place;
        *place = terrain->links.items[link].next;
        terrain->links.items[link].next = terrain->free_link;
        terrain->free_link = link;
        terrain_change_cell(terrain, cell, build_of(terrain, cell));
    }
}

// A cell is given a list of its own if it still shares the empty one.
static Blocks *own_blocks(Terrain *terrain, Cell cell)
{
    int32_t *list = &terrain->blocks_of[terrain_index(terrain, cell)];
    if (!*list && terrain->free_blocks.count > 0) {
        *list = terrain->free_blocks.items[--terrain->free_blocks.count];
    } else if (!*list) {
        *list = terrain->blocks.count;
        ARRAY_PUSH(terrain->blocks, (Blocks){0});
    }
    return &terrain->blocks.items[*list];
}

void terrain_add_block(Terrain *terrain, const Block *block, Area *touched)
{
    const float inset = 0.002f; // so that one which ends on a cell's edge keeps out of the next
    const Vec2 half = vec2_sub(block_bounds(block), (Vec2){inset, inset});
    const Area area = area_overlap(area_between(cell_at(vec2_sub(block->centre, half)),
                                                cell_at(vec2_add(block->centre, half))),
                                   terrain_area(terrain));
    if (area.low.x > area.high.x || area.low.z > area.high.z)
        return;
    *touched = area_union(*touched, area);
    AREA_EACH (cell, area) {
        Blocks *list = own_blocks(terrain, cell);
        ARRAY_PUSH(*list, *block);
        int place = list->count - 1;
        for (; place > 0 && list->items[place - 1].owner > block->owner; place--)
            list->items[place] = list->items[place - 1];
        list->items[place] = *block;
        terrain_change_cell(terrain, cell, build_of(terrain, cell));
    }
}

void terrain_remove_blocks(Terrain *terrain, uint32_t owner, Area area)
{
    AREA_EACH (cell, area) {
        int32_t *index = &terrain->blocks_of[terrain_index(terrain, cell)];
        Blocks *list = &terrain->blocks.items[*index];
        int kept = 0;
        ARRAY_EACH (const Block, block, *list)
            if (block->owner != owner)
                list->items[kept++] = *block;
        if (kept == list->count)
            continue;
        list->count = kept;
        if (kept == 0) {
            ARRAY_PUSH(terrain->free_blocks, *index);
            *index = 0;
        }
        terrain_change_cell(terrain, cell, build_of(terrain, cell));
    }
}

// The nearest cell on the map, and the point's place within it from 0 to 1.
static inline Cell locate(const Terrain *terrain, Vec2 point, Vec2 *within)
{
    const Cell cell = {clamp_int((int)point.x, 0, terrain->width - 1),
                       clamp_int((int)point.z, 0, terrain->depth - 1)};
    *within = (Vec2){clamp(point.x - (float)cell.x, 0, 1), clamp(point.z - (float)cell.z, 0, 1)};
    return cell;
}

float terrain_base_height(const Terrain *terrain, Vec2 point)
{
    Vec2 within;
    const Corners at = terrain_corners(terrain, locate(terrain, point, &within));
    return height_between(at, within);
}

float terrain_height(const Terrain *terrain, Vec2 point)
{
    return terrain_base_height(terrain, point) + cell_lift(terrain_flags(terrain, cell_at(point)));
}

float terrain_walking_height(const Terrain *terrain, Vec2 point)
{
    float height = terrain_height(terrain, point);
    if (terrain_flags(terrain, cell_at(point)) & CELL_BUILT)
        BLOCKS_EACH (block, terrain, cell_at(point))
            if (block->type == BLOCK_GROUND_FLOOR &&
                cell_equal(cell_at(block->centre), cell_at(point)))
                height = max_float(height, block->top);
    return height;
}

Vec2 terrain_slope(const Terrain *terrain, Vec2 point)
{
    Vec2 within;
    const Corners at = terrain_corners(terrain, locate(terrain, point, &within));
    return triangle_slope(at, within.x > within.z);
}
