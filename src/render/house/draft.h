// One piece on its way to becoming quads. Whatever is added through it is tinted and lit.
#pragma once

#include "render/house/light_map.h"
#include "render/house/quads.h"
#include "render/model/model.h"
#include "render/polygon.h"

typedef struct Draft {
    const Survey *survey;
    const LightMap *light;
    Quads *quads;
    Detail detail;
    const PlacedPiece *piece; // null for the ground
    const Form *form;
    int level;  // whose light falls on it; LEVELS for the open sky
    float harm; // from 0 to 1
    float ajar; // of a door, from 0 when it is shut to 1
    bool trembles;
    bool is_coursed; // by the shader
    bool is_ancient; // it is part of a place
} Draft;

// A copy that is lit as another level is.
static inline Draft draft_on_level(const Draft *draft, int level)
{
    Draft copy = *draft;
    copy.level = level;
    return copy;
}

// Adds a face whose points run anticlockwise. `shades` may be null, or else multiplies the colour
// at each point. What is underground is left out, and from afar what is shut in a room.
void draft_add(const Draft *draft, const Polygon *face, Colour colour, const float *shades);

// Adds a face that stands in for the view into a room, and has the light of a point in that.
void draft_add_glimpse(const Draft *draft, const Polygon *face, vec3s inside);

// What stands in a cell beside the piece's, on its level.
static inline Occupant draft_neighbour(const Draft *draft, int direction, int steps)
{
    const Space space = draft->piece->space;
    return survey_at(draft->survey,
                     (Space){cell_along(space.cell, turned(direction, 0), steps), space.level},
                     CELL_SLOT_STANDING);
}
