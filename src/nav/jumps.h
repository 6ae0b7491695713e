// How far a search may skip from a node in a direction before anything can happen.
//
// Going straight, it stops where an obstacle beside it ends: only there can a shortest path turn.
// Going diagonally, it stops where one of its two straight parts would find such a place. That is
// read off the grid's bits; or from a table, which gives the same answers sooner.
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

// From an open node.
Jump jumps_scan_straight(const Grid *grid, Cell from, int direction);

// All zero is none.
typedef struct JumpTable {
    Jump (*jumps)[DIRECTIONS]; // by node, row after row
    int rows_done;             // over all of the sweeps that make it
} JumpTable;

void jumps_free(JumpTable *table);

// Works on a table for about so many nodes. It has to be begun again when the grid changes.
void jumps_build(JumpTable *table, const Grid *grid, int nodes);

bool jumps_are_built(const JumpTable *table, const Grid *grid);
