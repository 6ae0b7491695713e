// Where a building's flame is, and what cooks on it.
#pragma once

#include "sim/read_world.h"

// In the building's own space, in which its back is towards +z.
typedef struct Fireplace {
    vec3s flame;
    float size; // of the flame; 0 if its model glows in place of one
    vec3s contents;
} Fireplace;

Fireplace fireplace_of(const Kind *kind);

// A point of a building's own space, in the world.
vec3s point_on_building(const World *world, Entity building, vec3s point);

// Where its light seems to come from.
vec3s flame_light_position(const World *world, Entity building);
