// The blocks that a piece is made of, which are what stops bodies, arrows and sight. What draws a
// piece keeps to them.
#pragma once

#include "sim/query/forms.h"

// Above a piece's position.
#define DOORWAY_HEIGHT 2.3f
#define SILL_HEIGHT 1.0f
#define WINDOW_TOP 2.1f
#define RAIL_HEIGHT 1.1f // of the stub by which a wall or a post meets a fence

#define WINDOW_WIDTH 0.64f // too narrow to climb through
#define RAIL_THICKNESS 0.12f
#define LEG_THICKNESS 0.26f
#define STAIR_THICKNESS 0.5f // measured straight down

static inline float thickness_of(const Kind *kind)
{
    return kind->building.thickness > 0 ? kind->building.thickness : min_float(2 * kind->radius, 1);
}

// Adds them, with no owner.
void piece_blocks(const Survey *survey, const PlacedPiece *piece, const Form *form, Blocks *blocks);

// Adds those of a flight that has no floor to stand on.
void stairs_add_legs(const Survey *survey, const PlacedPiece *piece, const Form *form,
                     Blocks *blocks);

// The box round a piece of furniture, a door or a window, whether or not it is solid.
Block piece_box(const PlacedPiece *piece, const Form *form);
