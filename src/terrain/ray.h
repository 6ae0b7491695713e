// Straight lines through the terrain: what blocks sight and blows. Water blocks neither.
#pragma once

#include "terrain/terrain.h"

typedef enum Surface {
    SURFACE_NONE,
    SURFACE_GROUND,
    SURFACE_WALL,
    SURFACE_SOLID,
    SURFACE_BLOCK
} Surface;

typedef struct RayHit {
    Surface surface;
    float share; // of the way along; 1 if nothing is met
    Cell cell;
    int32_t slot; // of the owner of a solid or a block
    vec3s normal; // of a block's face
} RayHit;

// The first thing between two points. Nothing slips between walls that touch at a corner.
RayHit ray_cast(const Terrain *terrain, vec3s from, vec3s to);

// The same, as if there were no buildings, rocks or trees.
RayHit ray_cast_at_ground(const Terrain *terrain, vec3s from, vec3s to);

static inline bool ray_is_clear(const Terrain *terrain, vec3s from, vec3s to)
{
    return ray_cast(terrain, from, to).surface == SURFACE_NONE;
}

typedef struct Cylinder {
    Vec2 centre;
    float radius, bottom, top;
} Cylinder;

// The share of the way at which a line enters an upright cylinder, or RAY_MISS.
float ray_meets_cylinder(vec3s from, vec3s to, Cylinder cylinder);

// Visits the cells under a line in order, one axis at a time, so that each shares a side with the
// last. Start with cell_walk, and call cell_walk_next until it is false.
typedef struct CellWalk {
    Cell cell, step;
    float entered, left; // shares of the way
    Vec2 next, stride;   // the share at the next boundary on each axis, and between boundaries
} CellWalk;

CellWalk cell_walk(Vec2 from, Vec2 to);

static inline bool cell_walk_next(CellWalk *walk)
{
    if (walk->left >= 1)
        return false;
    if (walk->next.x < walk->next.z) {
        walk->cell.x += walk->step.x;
        walk->next.x += walk->stride.x;
    } else {
        walk->cell.z += walk->step.z;
        walk->next.z += walk->stride.z;
    }
    walk->entered = walk->left;
    walk->left = min_float(min_float(walk->next.x, walk->next.z), 1);
    return true;
}
