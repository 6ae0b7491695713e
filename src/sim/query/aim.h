// What is under the crosshair.
#pragma once

#include "sim/data/world.h"

typedef struct Aim {
    bool met;      // anything at all
    Entity entity; // nobody for the terrain
    Tag tag;
    vec3s point; // where the ray stopped
} Aim;

typedef enum AimAt {
    AIM_AT_ANYTHING,
    // Passes through players, and the dead that have nothing to give.
    AIM_AT_USABLE,
    // Passes through the dead, items, windows, open doors and, with no friendly fire, friends.
    AIM_AT_STRIKABLE,
} AimAt;

// The first thing on a ray of that length from a player's eye.
Aim aim_cast(const World *world, Entity who, float reach, AimAt what);

// What is under the crosshair or else the creature in sight that is nearest to it, if any is near.
Entity aim_roughly(const World *world, Entity who, float reach);

// The first thing between two points, other than `who`.
Aim aim_between(const World *world, Entity who, vec3s from, vec3s to, AimAt what);

// Where to look, so as to have an entity under the crosshair.
vec3s aim_point_of(const World *world, Entity entity);
