// The ground on which a creature would see the player, found by asking its senses. Needs no OpenGL.
#pragma once

#include "sim/read_world.h"

enum { MAX_SIGHT_SPANS = 6 };

// The stretches of one bearing that are seen, as distances along the ground.
typedef struct SightLine {
    int count;
    struct {
        float from, to;
    } spans[MAX_SIGHT_SPANS];
} SightLine;

// How far along the ground, on a bearing, its range ends: less than the range on a slope.
float sight_edge(const World *world, Entity who, Entity creature, float range, float yaw);

// The longer of the ranges within which its brain looks for enemies and for threats, as the fog
// leaves it; or 0.
float sight_range(const World *world, Entity creature);

SightLine sight_line(const World *world, Entity who, Entity creature, float yaw);
