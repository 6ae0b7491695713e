// How high a new piece stands, so that floors and the tops of walls stay level on any ground, with
// no digging.
#pragma once

#include "sim/query/forms.h"

#define LONGEST_LEGS 9.0f

// The height for pieces of a kind in those cells: that of what they adjoin, but for `ignored`, or
// else one that clears the ground under them all. NAN if each is to find its own.
float common_height(const World *world, const Kind *kind, int level, const Cell *cells, int count,
                    Entity ignored);

// Of one that would be at a place in its space. It keeps to `datum` if the ground and what is under
// it allow.
float piece_height(const World *world, const PlacedPiece *piece, Vec2 place, float datum);
