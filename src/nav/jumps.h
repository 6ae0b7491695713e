// For every node and direction, how far a search may skip before anything can happen.
//
// Going straight, it stops where an obstacle beside it ends: only there can a shortest path turn.
// Going diagonally, it stops where one of its two straight parts would find such a place. Each
// entry follows from the next one along, so a build is one sweep, and a repair runs back from a
// change only until entries stop changing.
#pragma once

#include "nav/grid.h"

// A number of steps above two bits that say which side is of interest there. With neither set,
// the steps end at an obstacle.
typedef uint16_t Jump;
enum { JUMP_LEFT = 1, JUMP_RIGHT = 2, JUMP_SIDES = 3, JUMP_STEP = 4 };

static inline int jump_steps(Jump jump)
{
    return jump / JUMP_STEP;
}

typedef struct Jumps {
    Jump (*table)[DIRECTIONS]; // by node
} Jumps;

void jumps_init(Jumps *jumps, const Grid *grid);
void jumps_free(Jumps *jumps);

// Catches up with one node that has just opened or closed.
void jumps_repair(Jumps *jumps, const Grid *grid, Node node);
