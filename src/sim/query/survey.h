// Looks up the piece in a space: among the buildings as they are, or as they would be with those of
// a plan. Forms are worked out through it, so a preview is shaped by the same code as what is
// built.
#pragma once

#include "sim/query/pieces.h"

typedef struct Survey {
    const World *world;
    const Kind *planned; // null if nothing is
    Area area;
    int level;
    const float *heights; // of the planned pieces, row by row over the area; NAN for none
} Survey;

typedef struct Occupant {
    const Kind *kind; // null if there is none
    float height;     // of its position
} Occupant;

static inline Occupant survey_at(const Survey *survey, Space space, CellSlot slot)
{
    const Area area = survey->area;
    if (survey->planned && space.level == survey->level && area_contains(area, space.cell) &&
        slot == cell_slot_of(survey->planned)) {
        const float height =
            survey->heights[(space.cell.z - area.low.z) * (area.high.x - area.low.x + 1) +
                            space.cell.x - area.low.x];
        if (!isnan(height))
            return (Occupant){survey->planned, height};
    }
    const Entity piece = piece_in(survey->world, space, slot);
    return piece.id ? (Occupant){kind_of(survey->world, piece), position_of(survey->world, piece).y}
                    : (Occupant){0};
}

static inline const Kind *survey_standing(const Survey *survey, Space space)
{
    return survey_at(survey, space, CELL_SLOT_STANDING).kind;
}

static inline bool survey_has(const Survey *survey, Space space, CellSlot slot)
{
    return survey_at(survey, space, slot).kind != NULL;
}

// A map's own counts too.
static inline bool survey_has_wall(const Survey *survey, Space space)
{
    return is_walling(survey_standing(survey, space)) || is_map_wall(survey->world, space);
}
