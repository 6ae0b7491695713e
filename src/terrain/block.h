// A block: an upright box of any heading, whose top may slope. Buildings are made of them, as far
// as bodies and rays can tell.
#pragma once

#include <stdint.h>

#include "core/maths.h"

// What a block is to those that meet it.
typedef enum BlockType {
    BLOCK_WALL,         // nothing is put down on its other side
    BLOCK_GROUND_FLOOR, // creatures walk on it, and never under it
    BLOCK_UPPER_FLOOR,
    BLOCK_ROOF, // nothing is put down on it
    BLOCK_STAIRS,
    BLOCK_FURNITURE,
} BlockType;

typedef struct Block {
    Vec2 centre;
    Vec2 axis;         // of unit length
    Vec2 half;         // its size: x along the axis, and z across it
    float bottom, top; // at its centre
    Vec2 slope;        // of its top: uphill, and as long as the rise over the run
    bool is_slab;      // its bottom slopes too
    uint8_t type;      // a BlockType
    uint32_t owner;    // an entity's id
    int32_t slot;      // and its slot
} Block;

// Heights from `low` to `high`.
typedef struct HeightRange {
    float low, high;
} HeightRange;

// True for what is walked on. Loose things come to rest on these at any height.
static inline bool block_is_trodden(const Block *block)
{
    return block->type == BLOCK_GROUND_FLOOR || block->type == BLOCK_UPPER_FLOOR ||
           block->type == BLOCK_STAIRS;
}

// The point of its outline, or within that, which is nearest to `point`.
Vec2 block_nearest_point(const Block *block, Vec2 point);

// The lowest of its bottom and the highest of its top, over or under a round body.
HeightRange block_heights(const Block *block, Vec2 centre, float radius);

// Half the size of the rectangle on the map's axes that holds it.
Vec2 block_bounds(const Block *block);

// A share of the way along a line that is past its end.
#define RAY_MISS 2.0f

// The share of the way at which a line enters it, or RAY_MISS. On a hit, `normal` points out of the
// face that it meets.
float block_meets_ray(const Block *block, vec3s from, vec3s to, vec3s *normal);
