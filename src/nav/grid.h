// Where one class of body can stand.
//
// A body is given a square of `span` by `span` cells. Each place that the square can take is a
// node, named by its north-west cell, and open if none of its cells is closed. So every class has a
// plain grid of uniform cost, and the searches know nothing of size or water.
//
// A node is one bit, kept once by rows and once by columns, so that a run of them in any of the
// four directions is read a word at a time.
#pragma once

#include <string.h>

#include "terrain/terrain.h"

enum { MAX_SPAN = 8 };

typedef struct BodyClass {
    int span;
    bool swims;
} BodyClass;

static inline BodyClass body_class(float radius, bool swims)
{
    return (BodyClass){clamp_int(-floor_int(-2 * radius), 1, MAX_SPAN), swims};
}

// Classes are numbered from 0, for arrays.
enum { BODY_CLASSES = 2 * MAX_SPAN };

static inline int body_class_index(BodyClass body)
{
    return 2 * (body.span - 1) + body.swims;
}

static inline BodyClass body_class_at(int index)
{
    return (BodyClass){index / 2 + 1, index % 2};
}

// Whole-number costs whose ratio is the root of two to one part in twenty million.
enum { STRAIGHT_COST = 2378, DIAGONAL_COST = 3363 };

// A grid is made and repaired in square blocks, each one word wide.
enum { BLOCK_SIDE = 64 };

// Lines of bits, with closed ones all round: a line before and after, and a word at each end.
typedef struct Bitmap {
    uint64_t *words;
    int stride;
} Bitmap;

static inline uint64_t *bitmap_word(const Bitmap *bitmap, int line, int word)
{
    return &bitmap->words[(line + 1) * bitmap->stride + word + 1];
}

// So many bits of what bitmap_read gives are good.
enum { BITS_READ = 56 };

// A line's bits from one on, which is the lowest. It may begin up to a word before the line does.
static inline uint64_t bitmap_read(const Bitmap *bitmap, int line, int first)
{
    const unsigned at = (unsigned)(first + BLOCK_SIDE);
    uint64_t bits;
    memcpy(&bits, (const char *)bitmap_word(bitmap, line, -1) + at / 8, sizeof bits);
    return bits >> at % 8;
}

// True if the bits of a line from `first` to `last` are all set.
static inline bool bitmap_is_full(const Bitmap *bitmap, int line, int first, int last)
{
    for (; last - first >= BITS_READ; first += BITS_READ)
        if (~bitmap_read(bitmap, line, first) << (BLOCK_SIDE - BITS_READ))
            return false;
    return !(~bitmap_read(bitmap, line, first) << (BLOCK_SIDE - 1 - (last - first)));
}

typedef struct Grid {
    BodyClass body;
    int width, depth; // in cells
    Cell blocks;      // how many there are each way
    Bitmap rows, columns;
} Grid;

// All closed.
void grid_init(Grid *grid, const Terrain *terrain, BodyClass body);
void grid_free(Grid *grid);

// Work one block out: from the terrain for a body of one cell, and from that one's grid for a wider
// body. True if it has changed.
bool grid_read_terrain(Grid *grid, const Terrain *terrain, Cell block);
bool grid_widen(Grid *grid, const Grid *narrowest, Cell block);

// The CellFlags that close a cell to walkers, or to swimmers.
unsigned grid_closing_flags(bool swims);

// True if a body of that radius, which must be of the grid's class, can walk straight between two
// points over open nodes.
bool grid_line_is_open(const Grid *grid, float radius, Vec2 from, Vec2 to);

// How far it can walk along a unit direction, up to `most`.
float grid_open_distance(const Grid *grid, float radius, Vec2 from, Vec2 direction, float most);

// True if any node in the area is open.
bool grid_has_open_node(const Grid *grid, Area area);

static inline bool grid_contains(const Grid *grid, Cell cell)
{
    return (unsigned)cell.x < (unsigned)grid->width && (unsigned)cell.z < (unsigned)grid->depth;
}

static inline bool grid_is_open(const Grid *grid, Cell cell)
{
    return grid_contains(grid, cell) && bitmap_read(&grid->rows, cell.z, cell.x) & 1;
}

// A bit for each direction in which a step is allowed from a node. A diagonal may not cut a corner.
static inline unsigned grid_steps_from(const Grid *grid, Cell cell)
{
    const unsigned north = (unsigned)bitmap_read(&grid->rows, cell.z - 1, cell.x - 1);
    const unsigned level = (unsigned)bitmap_read(&grid->rows, cell.z, cell.x - 1);
    const unsigned south = (unsigned)bitmap_read(&grid->rows, cell.z + 1, cell.x - 1);
    const unsigned straight = (north >> 1 & 1) << NORTH | (level >> 2 & 1) << EAST |
                              (south >> 1 & 1) << SOUTH | (level & 1) << WEST;
    const unsigned diagonal = (north >> 2 & 1) << NORTH_EAST | (south >> 2 & 1) << SOUTH_EAST |
                              (south & 1) << SOUTH_WEST | (north & 1) << NORTH_WEST;
    return straight | (diagonal & straight << 1 & (straight >> 1 | straight << NORTH_WEST));
}

// The same for one diagonal.
static inline bool grid_can_slant(const Grid *grid, Cell from, int direction)
{
    const Cell step = direction_steps[direction];
    const int west = from.x + min_int(step.x, 0);
    return (bitmap_read(&grid->rows, from.z, west) &
            bitmap_read(&grid->rows, from.z + step.z, west) & 3) == 3;
}

// Where a body stands when it is at a node.
static inline Vec2 node_point(BodyClass body, Cell cell)
{
    const float half = (float)body.span / 2;
    return (Vec2){(float)cell.x + half, (float)cell.z + half};
}

static inline Vec2 grid_point(const Grid *grid, Cell cell)
{
    return node_point(grid->body, cell);
}

// A point shifted so that the cell it falls in is the nearest node.
static inline Vec2 grid_space(const Grid *grid, Vec2 point)
{
    const float shift = (float)(grid->body.span - 1) / 2;
    return (Vec2){point.x - shift, point.z - shift};
}

// The nodes among which to look for a stand-in for the one at a point.
static inline Area grid_area_near(const Grid *grid, Vec2 point)
{
    const int margin = 3;
    return area_around(grid_space(grid, point), (float)(margin + grid->body.span));
}

static inline Cell grid_cell_at(const Grid *grid, Vec2 point)
{
    return cell_at(grid_space(grid, point));
}
