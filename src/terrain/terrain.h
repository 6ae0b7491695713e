// The ground: a heightfield of 1 m cells, one water level, and what stands in each cell.
//
// A cell is two triangles, split from its north-west corner to its south-east one. A map's wall
// lifts the whole cell and a pool sinks it, both with sheer sides. Rocks and trunks are upright
// cylinders called solids, and buildings are blocks. Both are listed in every cell that they touch.
#pragma once

#include <stdint.h>

#include "config/tunables.h"
#include "core/maths.h"
#include "core/memory.h"
#include "terrain/block.h"

enum { MAX_WORLD_SIZE = 4096, CHUNK_SIZE = 32, CELLS_PER_GROUP = 16 };

// What a config counts by the island is meant for one of this side, in metres.
#define STANDARD_ISLAND_SIZE 512.0f
#define STANDARD_ISLAND_AREA (STANDARD_ISLAND_SIZE * STANDARD_ISLAND_SIZE)

#define WALL_HEIGHT 3.0f
#define POOL_DEPTH 2.5f
#define WADING_DEPTH 0.25f // walkers keep out of anything deeper
#define STEEPEST_WALK 1.0f // rise over run; anything steeper is a cliff

typedef enum CellFlag {
    CELL_WALL = 1 << 0,
    CELL_POOL = 1 << 1,
    CELL_STEEP = 1 << 2,
    CELL_DEEP = 1 << 3,
    CELL_SOLID = 1 << 4,   // a solid touches it
    CELL_OUTSIDE = 1 << 5, // beyond the map
    CELL_FENCED = 1 << 6,  // a building closes it to creatures
    CELL_BUILT = 1 << 7,   // a block touches it, at any height
    CELL_BUILD_FLAGS = CELL_WALL | CELL_POOL | CELL_FENCED,
} CellFlag;

// Null-terminated, by bit.
extern const char *const cell_flag_names[];

// Column and row.
typedef struct Cell {
    int x, z;
} Cell;

// The cells from `low` to `high`, both included.
typedef struct Area {
    Cell low, high;
} Area;

typedef struct Solid {
    Vec2 centre;
    float radius, top;
    uint32_t owner; // an entity's id
    int32_t slot;   // and its slot
} Solid;

// Each cell's solids form a list, sorted by owner so that history does not affect the order.
typedef struct SolidLink {
    Solid solid;
    int32_t next; // 0 ends the list
} SolidLink;

// Where the lists of some consecutive cells begin, as indices into the links. Most cells of a large
// map are far from any solid, and those all share one empty group.
typedef struct SolidGroup {
    int32_t first[CELLS_PER_GROUP];
} SolidGroup;

// The blocks that touch a cell, sorted by owner as solids are.
typedef ARRAY(Block) Blocks;

// A corner that has been moved since the terrain was made.
typedef struct Earthwork {
    Cell corner;
    float first_height;
} Earthwork;

typedef struct Terrain {
    int width, depth;
    float water_level;
    float *heights;    // at the (width + 1) by (depth + 1) corners
    uint8_t *flags;    // by cell: CellFlag; padded, so that four can be read at once
    uint8_t *biomes;   // by cell: Biome
    int32_t *group_of; // by cell, over CELLS_PER_GROUP: an index into `groups`
    ARRAY(SolidGroup) groups;
    ARRAY(SolidLink) links;
    int32_t free_link;
    int32_t *blocks_of; // by cell: an index into `blocks`, whose first is always empty
    ARRAY(Blocks) blocks;
    ARRAY(int32_t) free_blocks;
    ARRAY(Earthwork) earthworks; // each corner once, in the order that they were first moved
    bool *is_moved;              // by corner
    ARRAY(Cell) changed;         // since navigation last caught up
    uint32_t *chunk_revisions;   // counts changes, for whatever draws the chunk
} Terrain;

// Level meadow at height 0, just above the water.
Terrain *terrain_new(int width, int depth);
void terrain_free(Terrain *terrain);

// Works out every cell's flags after a generator has filled in heights, walls and pools.
void terrain_finish(Terrain *terrain);

// The same for one row. Threads may each do different ones.
void terrain_finish_row(Terrain *terrain, int z);

// The ground of another, with no solids.
Terrain *terrain_copy_ground(const Terrain *original);

// The one way that a finished cell changes. It works out the cell's flags again from its heights,
// what touches it and `build` (any of CELL_BUILD_FLAGS), and tells navigation and the meshes.
void terrain_change_cell(Terrain *terrain, Cell cell, unsigned build);

// Moves a cell's north-west corner, and changes the four cells that share it.
void terrain_set_corner(Terrain *terrain, Cell corner, float height);

// Takes the ground as it now is for the ground that the terrain was made with.
void terrain_forget_earthworks(Terrain *terrain);

void terrain_add_solid(Terrain *terrain, Solid solid);

// Takes away a solid that was added with the same centre, radius and owner.
void terrain_remove_solid(Terrain *terrain, Solid solid);

// Adds a block, and widens `touched` to hold its cells.
void terrain_add_block(Terrain *terrain, const Block *block, Area *touched);

// Takes away all of one owner's blocks from an area.
void terrain_remove_blocks(Terrain *terrain, uint32_t owner, Area area);

// The height of the bare heightfield; beyond the map, that of the nearest edge.
float terrain_base_height(const Terrain *terrain, Vec2 point);

// The height of the ground: the heightfield, the top of a map's wall or the bottom of a pool.
float terrain_height(const Terrain *terrain, Vec2 point);

// That, or the height of a ground floor that lies over it, on which creatures walk.
float terrain_walking_height(const Terrain *terrain, Vec2 point);

// Points uphill, and is as long as the rise over the run.
Vec2 terrain_slope(const Terrain *terrain, Vec2 point);

static inline Cell cell_at(Vec2 point)
{
    return (Cell){floor_int(point.x), floor_int(point.z)};
}
static inline Vec2 cell_centre(Cell cell)
{
    return (Vec2){(float)cell.x + 0.5f, (float)cell.z + 0.5f};
}
// The north-west one.
static inline Vec2 cell_corner(Cell cell)
{
    return (Vec2){(float)cell.x, (float)cell.z};
}
static inline bool cell_equal(Cell a, Cell b)
{
    return a.x == b.x && a.z == b.z;
}

// Clockwise from north. Odd ones are diagonal.
enum { NORTH, NORTH_EAST, EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, WEST, NORTH_WEST, DIRECTIONS };
static const Cell direction_steps[DIRECTIONS] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                                 {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

static inline int turned(int direction, int eighths)
{
    return (direction + eighths) & (DIRECTIONS - 1);
}

static inline Cell cell_along(Cell from, int direction, int steps)
{
    return (Cell){from.x + steps * direction_steps[direction].x,
                  from.z + steps * direction_steps[direction].z};
}

// The point of a cell that is nearest to `point`.
static inline Vec2 cell_nearest_point(Cell cell, Vec2 point)
{
    return (Vec2){clamp(point.x, (float)cell.x, (float)cell.x + 1),
                  clamp(point.z, (float)cell.z, (float)cell.z + 1)};
}

// The cells under the square that holds a circle.
static inline Area area_around(Vec2 centre, float radius)
{
    return (Area){cell_at((Vec2){centre.x - radius, centre.z - radius}),
                  cell_at((Vec2){centre.x + radius, centre.z + radius})};
}

// An area with no cells, which takes nothing from a union.
#define NO_AREA ((Area){{INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN}})

static inline Area area_union(Area a, Area b)
{
    return (Area){{min_int(a.low.x, b.low.x), min_int(a.low.z, b.low.z)},
                  {max_int(a.high.x, b.high.x), max_int(a.high.z, b.high.z)}};
}

// The rectangle with those corners, in either order.
static inline Area area_between(Cell a, Cell b)
{
    return area_union((Area){a, a}, (Area){b, b});
}

static inline bool area_contains(Area area, Cell cell)
{
    return cell.x >= area.low.x && cell.x <= area.high.x && cell.z >= area.low.z &&
           cell.z <= area.high.z;
}

// It is empty if its `low` is past its `high`.
static inline Area area_overlap(Area a, Area b)
{
    return (Area){{max_int(a.low.x, b.low.x), max_int(a.low.z, b.low.z)},
                  {min_int(a.high.x, b.high.x), min_int(a.high.z, b.high.z)}};
}

static inline Area area_grown(Area area, int margin)
{
    return (Area){{area.low.x - margin, area.low.z - margin},
                  {area.high.x + margin, area.high.z + margin}};
}

// Loops over an area row by row. `break` leaves the whole loop.
#define AREA_EACH(cell, area)                                                                      \
    for (Cell cell = (area).low; (cell).z <= (area).high.z;                                        \
         (cell) = (cell).x < (area).high.x ? (Cell){(cell).x + 1, (cell).z}                        \
                                           : (Cell){(area).low.x, (cell).z + 1})

static inline Area terrain_area(const Terrain *terrain)
{
    return (Area){{0, 0}, {terrain->width - 1, terrain->depth - 1}};
}

static inline Vec2 terrain_centre(const Terrain *terrain)
{
    return (Vec2){(float)terrain->width / 2, (float)terrain->depth / 2};
}

static inline bool terrain_contains(const Terrain *terrain, Cell cell)
{
    return (unsigned)cell.x < (unsigned)terrain->width &&
           (unsigned)cell.z < (unsigned)terrain->depth;
}

static inline int terrain_index(const Terrain *terrain, Cell cell)
{
    return cell.z * terrain->width + cell.x;
}

// Of a cell's north-west corner, in `heights` and `is_moved`.
static inline int terrain_corner_index(const Terrain *terrain, Cell corner)
{
    return corner.z * (terrain->width + 1) + corner.x;
}

static inline unsigned terrain_flags(const Terrain *terrain, Cell cell)
{
    return terrain_contains(terrain, cell) ? terrain->flags[terrain_index(terrain, cell)]
                                           : CELL_OUTSIDE;
}

static inline Biome terrain_biome(const Terrain *terrain, Cell cell)
{
    return terrain_contains(terrain, cell) ? (Biome)terrain->biomes[terrain_index(terrain, cell)]
                                           : BIOME_SEA;
}

// The height at a cell's north-west corner; x may be `width` and z may be `depth`.
static inline float terrain_corner(const Terrain *terrain, int x, int z)
{
    return terrain->heights[z * (terrain->width + 1) + x];
}

typedef struct Corners {
    float north_west, north_east, south_west, south_east;
} Corners;

// Of a cell that is on the map.
static inline Corners terrain_corners(const Terrain *terrain, Cell cell)
{
    return (Corners){terrain_corner(terrain, cell.x, cell.z),
                     terrain_corner(terrain, cell.x + 1, cell.z),
                     terrain_corner(terrain, cell.x, cell.z + 1),
                     terrain_corner(terrain, cell.x + 1, cell.z + 1)};
}

// The height within a cell, from 0 to 1 each way: the plane of the south-western triangle, and the
// fold to the other, so that there is no branch.
static inline float height_between(Corners at, Vec2 within)
{
    const Vec2 slope = {at.south_east - at.south_west, at.south_west - at.north_west};
    const float fold = at.north_east - at.north_west + at.south_west - at.south_east;
    return at.north_west + vec2_dot(slope, within) + fold * positive_part(within.x - within.z);
}

// How far a cell's ground is above its heightfield.
static inline float cell_lift(unsigned flags)
{
    if (flags & CELL_WALL)
        return WALL_HEIGHT;
    return flags & CELL_POOL ? -POOL_DEPTH : 0;
}

static inline int chunks_across(int cells)
{
    return (cells + CHUNK_SIZE - 1) / CHUNK_SIZE;
}

// Where the list of a cell that is on the map begins: an index into `links`.
static inline int32_t terrain_first_solid(const Terrain *terrain, Cell cell)
{
    const unsigned index = (unsigned)terrain_index(terrain, cell);
    return terrain->groups.items[terrain->group_of[index / CELLS_PER_GROUP]]
        .first[index % CELLS_PER_GROUP];
}

// Loops over the solids of a cell that is on the map, with `link` pointing at each.
#define SOLIDS_EACH(link, terrain, cell)                                                           \
    for (const SolidLink *link = &(terrain)->links.items[terrain_first_solid(terrain, cell)];      \
         (link) != (terrain)->links.items; (link) = &(terrain)->links.items[(link)->next])

// Those that touch a cell that is on the map.
static inline const Blocks *terrain_blocks(const Terrain *terrain, Cell cell)
{
    return &terrain->blocks.items[terrain->blocks_of[terrain_index(terrain, cell)]];
}

#define BLOCKS_EACH(block, terrain, cell)                                                          \
    ARRAY_EACH (const Block, block, *terrain_blocks(terrain, cell))
