// What a player's tool does to the thing that it meets, by the table of tools and tags.
#pragma once

#include "sim/query/aim.h"

typedef struct Strike {
    KindId tool;
    Aim aim;
    vec3s direction; // a unit vector
    float force;     // multiplies its damage and knockback
    float weight;    // the share of the tool's `stagger` that it has
    uint8_t marks;   // BlowMarks
} Strike;

// Queues the blow, or logs an impact on the terrain.
void strike_land(World *world, Entity who, Strike strike);
