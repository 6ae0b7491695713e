// Where a player who has been watching a scene from the air is set down.
#pragma once

#include "sim/read_world.h"

typedef struct LandingDesc {
    Vec2 near;
    vec3s sight;    // that they should be able to see
    bool keeps_out; // of a crowd's way, at the cost of landing further off
} LandingDesc;

// Open ground with elbow room, or `near` if there is none.
Vec2 landing_choose(const World *world, LandingDesc desc);
