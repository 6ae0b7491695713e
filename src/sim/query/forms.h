// The form that a piece takes among its neighbours. It depends on nothing but them and the ground,
// so it is never saved.
#pragma once

#include "sim/query/survey.h"

#define FLOOR_THICKNESS 0.2f
#define BURIED_DEPTH 0.3f // of a footing or a leg, below the lowest ground in its cell

// In cells: how far away a piece can change another's form, but for a roof's shape.
enum { JOINT_REACH = 2 };

// A piece as it stands, or would.
typedef struct PlacedPiece {
    const Kind *kind;
    Space space;
    vec3s position;
    float yaw;
    bool is_open;
} PlacedPiece;

static inline PlacedPiece placed_of(const World *world, Entity piece)
{
    const Body *body = GET(world, Body, piece);
    return (PlacedPiece){kind_of_body(world, body), space_of(world, piece), body->position,
                         body->yaw, GET(world, Piece, piece)->open};
}

static inline Space space_behind(const PlacedPiece *piece)
{
    return space_to_side(piece->space, side_faced(piece->yaw) + 2);
}

Form form_find(const Survey *survey, const PlacedPiece *piece);

// The piece that closes a cell to creatures, or nobody: what stands there on the ground floor, the
// edge of a floor that is too high to step on to, or one that is too low to walk under.
Entity barrier_in(const World *world, Cell cell);
