// Where one class of body can stand.
//
// A body is given a square of `span` by `span` cells. Each place that the square can take is a
// node, named by its north-west cell, and open if none of its cells is closed. So every class has a
// plain grid of uniform cost, and the searches know nothing of size or water.
#pragma once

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

// Clockwise from north. Odd ones are diagonal.
enum { DIRECTIONS = 8 };
static const Cell direction_steps[DIRECTIONS] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                                 {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

static inline int turned(int direction, int eighths)
{
    return (direction + eighths) & (DIRECTIONS - 1);
}

// Whole-number costs whose ratio is the root of two to one part in twenty million.
enum { STRAIGHT_COST = 2378, DIAGONAL_COST = 3363 };

// An index into a grid's arrays, which have a closed border so that no step needs a bounds check.
typedef int32_t Node;

typedef struct Grid {
    BodyClass body;
    int width, depth; // in cells
    int stride, size; // of the arrays
    Node steps[DIRECTIONS];
    bool *open;
} Grid;

void grid_init(Grid *grid, const Terrain *terrain, BodyClass body);
void grid_free(Grid *grid);

// Whether the terrain, as it is now, has room for the body at that node.
bool grid_has_room(const Grid *grid, const Terrain *terrain, Cell cell);

// True if a body of that radius, which must be of the grid's class, can walk straight between two
// points over open nodes.
bool grid_line_is_open(const Grid *grid, float radius, Vec2 from, Vec2 to);

// How far it can walk along a unit direction, up to `most`.
float grid_open_distance(const Grid *grid, float radius, Vec2 from, Vec2 direction, float most);

static inline Node grid_node(const Grid *grid, Cell cell)
{
    return (cell.z + 1) * grid->stride + cell.x + 1;
}
static inline Cell grid_cell(const Grid *grid, Node node)
{
    return (Cell){node % grid->stride - 1, node / grid->stride - 1};
}

static inline bool grid_contains(const Grid *grid, Cell cell)
{
    return (unsigned)cell.x < (unsigned)grid->width && (unsigned)cell.z < (unsigned)grid->depth;
}

static inline bool grid_is_open(const Grid *grid, Cell cell)
{
    return grid_contains(grid, cell) && grid->open[grid_node(grid, cell)];
}

// True if one step is allowed from an open node. A diagonal may not cut a corner.
static inline bool grid_can_step(const Grid *grid, Node node, int direction)
{
    const bool *open = grid->open + node;
    return open[grid->steps[direction]] &&
           (direction % 2 == 0 ||
            (open[grid->steps[turned(direction, -1)]] && open[grid->steps[turned(direction, 1)]]));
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

static inline Cell grid_cell_at(const Grid *grid, Vec2 point)
{
    return cell_at(grid_space(grid, point));
}
