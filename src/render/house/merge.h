// Merges the quads that continue each other, since a software renderer pays for every vertex.
#pragma once

#include "render/house/quads.h"

// What a merge may cost in looks.
typedef struct Tolerance {
    float longest; // edge that it may make
    float light;   // how far a corner's baked light may be off, from 0 to 1
} Tolerance;

// Makes one of any two that share an edge, and would look the same as one.
void quads_merge(Quads *quads, Tolerance tolerance);
