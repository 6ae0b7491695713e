// Keeps round bodies out of walls, solids and whatever else is closed to them.
#pragma once

#include "terrain/terrain.h"

// A body's outline, and what stops it. One whose `climb` is minus infinity goes by cells, and meets
// no block.
typedef struct Footprint {
    float radius;
    unsigned closed; // the CellFlags that stop it at any height
    float climb;     // it passes over ledges, solids and blocks up to this height
    float head;      // and under blocks from this one
} Footprint;

// What stops a creature: it never climbs, falls or, unless it swims, wades too deep.
static inline unsigned closed_to_creatures(bool swims)
{
    return CELL_OUTSIDE | CELL_WALL | CELL_FENCED | CELL_STEEP | (swims ? 0U : CELL_DEEP);
}

static inline Footprint creature_footprint(float radius, bool swims)
{
    return (Footprint){radius, closed_to_creatures(swims), -INFINITY, INFINITY};
}

// True if the body overlaps nothing there.
bool collide_fits(const Terrain *terrain, Footprint body, Vec2 point);

// Pushes a point out of what it overlaps. False if that does not free it.
bool collide_push_out(const Terrain *terrain, Footprint body, Vec2 *point);

// Where a body ends up after a move of any length, sliding along what it meets.
Vec2 collide_slide(const Terrain *terrain, Footprint body, Vec2 from, Vec2 move);

// The height of the highest thing under the body that it can climb.
float collide_floor(const Terrain *terrain, Footprint body, Vec2 point);

// The height of the highest thing under a point, but for roofs, and for what is more than `jump`
// above the ground or the floor that it stands on.
float collide_resting_place(const Terrain *terrain, vec3s above, float jump);

// The height of the lowest block over the body that it does not meet already, or infinity.
float collide_ceiling(const Terrain *terrain, Footprint body, Vec2 point);

// The highest block under the body that it can climb, or null.
const Block *collide_block_underfoot(const Terrain *terrain, Footprint body, Vec2 point);

enum { FIT_SEARCH_RADIUS = 40 };

// The nearest place where the body fits, on the same side of any wall. False if there is none
// within FIT_SEARCH_RADIUS cells.
bool collide_nearest_fit(const Terrain *terrain, Footprint body, Vec2 wanted, Vec2 *found);

// The same, trying only the cells that a quicker test lets through.
typedef struct CellFilter {
    bool (*passes)(const void *context, Cell cell);
    const void *context;
} CellFilter;

bool collide_nearest_fit_among(const Terrain *terrain, Footprint body, CellFilter filter,
                               Vec2 wanted, Vec2 *found);
