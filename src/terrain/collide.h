// Keeps round bodies out of walls, solids and whatever else is closed to them.
#pragma once

#include "terrain/terrain.h"

// A body's outline, and what stops it.
typedef struct Footprint {
    float radius;
    unsigned closed; // the CellFlags that stop it at any height
    float climb;     // it passes over floors and solids up to this height
} Footprint;

// What stops a creature: it never climbs, falls or, unless it swims, wades too deep.
static inline unsigned closed_to_creatures(bool swims)
{
    return CELL_OUTSIDE | CELL_WALL | CELL_FENCE | CELL_STEEP | (swims ? 0U : CELL_DEEP);
}

static inline Footprint creature_footprint(float radius, bool swims)
{
    return (Footprint){radius, closed_to_creatures(swims), -INFINITY};
}

// True if the body overlaps nothing there.
bool collide_fits(const Terrain *terrain, Footprint body, Vec2 point);

// Pushes a point out of what it overlaps. False if that does not free it.
bool collide_push_out(const Terrain *terrain, Footprint body, Vec2 *point);

// Where a body ends up after a move of any length, sliding along what it meets.
Vec2 collide_slide(const Terrain *terrain, Footprint body, Vec2 from, Vec2 move);

// The same as collide_slide for a creature, but quicker for a short step with nothing near.
static inline Vec2 collide_step(const Terrain *terrain, Footprint body, Vec2 from, Vec2 step)
{
    const Vec2 to = vec2_add(from, step);
    const Vec2 low = {to.x - body.radius, to.z - body.radius};
    const Cell high = {(int)(to.x + body.radius), (int)(to.z + body.radius)};
    if (low.x < 0 || low.z < 0 || !terrain_contains(terrain, high) || body.radius > 1 ||
        vec2_dot(step, step) > square(body.radius))
        return collide_slide(terrain, body, from, step);
    // It covers at most three cells each way: those at its edges, and the one at its centre.
    const int columns[] = {(int)low.x, (int)to.x, high.x};
    const int rows[] = {(int)low.z, (int)to.z, high.z};
    unsigned flags = 0;
#pragma GCC unroll 3
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const uint8_t *row = terrain->flags + (ptrdiff_t)rows[i] * terrain->width;
        flags |= (unsigned)(row[columns[0]] | row[columns[1]] | row[columns[2]]);
    }
    return flags & (body.closed | CELL_SOLID) ? collide_slide(terrain, body, from, step) : to;
}

// The height of the highest thing under the body that it can climb.
float collide_floor(const Terrain *terrain, Footprint body, Vec2 point);

// The nearest place where the body fits, on the same side of any wall. False if there is none
// within a few dozen metres.
bool collide_nearest_fit(const Terrain *terrain, Footprint body, Vec2 wanted, Vec2 *found);
