// How much daylight and lamplight there is in and round one patch of buildings.
//
// Light is kept at the corners of cells, on each level. Walls run through the middles of cells, so
// a wall lies squarely between two corners, and light that spreads from corner to corner stops at
// it.
#pragma once

#include "sim/read_world.h"

enum {
    LIGHT_REACH = 8, // in cells
    LIGHT_MAP_SIDE = PATCH_SIZE + 1 + 2 * LIGHT_REACH,
};

// All zero is the open air, with no lamp near.
typedef struct Lighting {
    float shelter;   // from the sky: 0 in the open, and 1 where no daylight comes
    float lamplight; // from 0 to 1, of the flames of buildings
} Lighting;

// With more shelter than this, a place is indoors. A porch has less.
#define INDOOR_SHELTER 0.3f

typedef struct LightNode {
    uint8_t sky, lamp; // how much further each could spread
    uint8_t flame;     // which of the map's the lamplight is from
    uint8_t barriers[SIDES];
    bool is_covered;
    bool is_shut_in;    // in a room that is seen only through its doors and windows
    bool is_open_above; // to the next level
} LightNode;

// All zero is the open air.
typedef struct LightMap {
    Cell origin;
    int levels;
    ARRAY(LightNode) nodes; // by level, row and column
    ARRAY(vec3s) flames;
    Entities fires; // that are near enough to matter and can go out, whether or not they burn
} LightMap;

// Works it out afresh, for the patch whose north-west cell is given.
void light_map_make(LightMap *map, const World *world, Cell first);
void light_map_free(LightMap *map);

// At the corner that is nearest to a point. Null in the open air above or beyond the map.
const LightNode *light_map_node(const LightMap *map, int level, Vec2 point);

// A point of a face, drawn back if a wall is between it and the face's middle.
vec3s light_map_keep_to_side(const LightMap *map, int level, vec3s middle, vec3s point);

// On a surface that faces one way or, with a `normal` of zero, on a body.
Lighting light_map_sample(const LightMap *map, int level, vec3s point, vec3s normal);

// It changes when the light on the patch itself does.
uint64_t light_map_hash(const LightMap *map);
