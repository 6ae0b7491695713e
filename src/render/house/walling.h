// A stretch of wall in some material, with its footing and its framing. Walls, the surrounds of
// doors and windows, and gables are all made of it.
#pragma once

#include "render/house/boxes.h"

#define TRIM_PROUD 0.03f // of the face of a wall
#define PLATE_HEIGHT 0.2f

typedef struct Walling {
    Material material;
    float thickness;
    Interval length, heights; // in its frame; below 0 it is a footing
    unsigned faces;
} Walling;

void walling_add(const Draft *draft, const Frame *frame, Walling walling);

// With no roof on it, the top of a wall has the light of the next level.
static inline Draft walling_top(const Draft *draft)
{
    return draft_on_level(
        draft, draft->level + !survey_has(draft->survey, draft->piece->space, CELL_SLOT_ROOF));
}

// The material of the wall that stands in a space. A door's or a window's is that of the wall that
// it is set in.
Material walling_material(const Survey *survey, Space space);

// A wall that is neither a door nor a window.
static inline bool is_plain_wall(const Kind *kind)
{
    return has_shape(kind, SHAPE_WALL) && kind->building.purpose != PURPOSE_DOOR;
}
