// Sides and directions round a cell. There are eight directions, of which every second is a side.
#pragma once

#include "sim/read_world.h"

enum { NORTH_SIDE = NORTH / 2, EAST_SIDE = EAST / 2, SOUTH_SIDE = SOUTH / 2, WEST_SIDE = WEST / 2 };

// From a direction to its opposite.
enum { HALF_TURN = DIRECTIONS / 2 };

// `directions` has a bit for each, as a Form's arms have. `direction` may be a turn too far either
// way.
static inline bool has_direction(unsigned directions, int direction)
{
    return directions >> turned(direction, 0) & 1U;
}

// True if each of them has its opposite too, so that there is no corner and no end.
static inline bool runs_straight(unsigned directions)
{
    return (directions & ((1U << HALF_TURN) - 1)) == directions >> HALF_TURN;
}
