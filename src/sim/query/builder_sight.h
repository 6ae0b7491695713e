// A builder's line of sight, and the building, ground or water that it meets.
#pragma once

#include "sim/data/world.h"

#define SIGHT_SKIN 0.02f // enough to be on one side of a surface

typedef struct Sight {
    const World *world;
    const Kind *kind; // that is to be built
    vec3s eye, direction;
    float range;
    int facing;     // a side
    float distance; // infinite if it meets nothing
    vec3s point, normal;
    Entity piece; // or nobody
} Sight;

static inline vec3s sight_point(const Sight *sight, float distance)
{
    return glms_vec3_add(sight->eye, glms_vec3_scale(sight->direction, distance));
}

// Infinite if it never comes to that height.
static inline float sight_to_height(const Sight *sight, float height)
{
    const float distance = (height - sight->eye.y) / sight->direction.y;
    return distance > 0 ? distance : INFINITY;
}

Sight sight_of(const World *world, Entity who, const Kind *kind, float range);

// Finds afresh what it meets, beyond some distance.
void sight_cast(Sight *sight, float from);
