// Maps drawn in code, as rows for RigDesc.
#pragma once

#include "core/random.h"
#include "terrain/terrain.h"

enum { MAP_SIDE = 64 };

typedef struct Rows {
    char text[MAP_SIDE * (MAP_SIDE + 1) + 1];
} Rows;

// All of one letter.
Rows rows_filled(char letter);

// Both corners are included.
void rows_fill(Rows *rows, int west, int north, int east, int south, char letter);

// Scattered walls, runs of wall, and pools, with the middle left open.
Rows rows_random(Random *random);
