// How a patroller feels its way: one probe down for ground, and two ahead for walls.
#pragma once

#include "sim/data/actor.h"

typedef struct Probe {
    vec3s from, to;
    bool hit;
} Probe;

typedef struct Probes {
    Probe ground, low, high;
} Probes;

// The unit direction in which a patroller is going or, while it stands, would go.
Vec2 probes_direction(const Actor *patroller);

// Water, a cliff and the edge of the map all count as no ground.
Probes probes_feel(const Actor *patroller);
