#include "sim/query/forms.h"

#include "sim/query/earthworks.h"
#include "sim/query/joints.h"
#include "sim/query/roofs.h"

#define HIGHEST_STEP 0.6f // on to a floor, for a creature; one that is no higher has no legs
#define LEAST_HEADROOM 1.5f

static float footing_depth(const World *world, Cell cell)
{
    return cell_extremes(world->terrain, cell).low - BURIED_DEPTH;
}

// It comes up, or down, to meet whatever lies on it.
static float head_of(const Survey *survey, const PlacedPiece *piece)
{
    const Space above = space_above(piece->space, 1);
    const Occupant loads[] = {survey_at(survey, above, CELL_SLOT_FLOOR),
                              survey_at(survey, above, CELL_SLOT_STANDING),
                              survey_at(survey, piece->space, CELL_SLOT_ROOF)};
    for (int i = 0; is_bearer(piece->kind) && i < COUNT_OF(loads); i++)
        if (loads[i].kind && loads[i].height > piece->position.y + LEAST_HEADROOM)
            return loads[i].height;
    return piece->position.y + piece->kind->height;
}

// That of a floor in or beside it, or else the highest ground under it and its twins.
static float threshold_of(const Survey *survey, const PlacedPiece *piece)
{
    float ground = cell_extremes(survey->world->terrain, piece->space.cell).high;
    for (int side = 0; side < SIDES; side++)
        for (int steps = 1; steps <= JOINT_REACH; steps++) {
            const Cell cell = cell_to_side(piece->space.cell, side, steps);
            if (survey_standing(survey, (Space){cell, piece->space.level}) != piece->kind)
                break;
            ground = max_float(ground, cell_extremes(survey->world->terrain, cell).high);
        }
    bool is_floored = piece->space.level > 0 || survey_has(survey, piece->space, CELL_SLOT_FLOOR);
    for (int side = 0; side < SIDES; side++)
        is_floored |= survey_has(survey, space_to_side(piece->space, side), CELL_SLOT_FLOOR);
    return is_floored ? max_float(piece->position.y, ground) : ground;
}

static void form_upright(const Survey *survey, const PlacedPiece *piece, Form *form)
{
    const Occupant floor = survey_at(survey, piece->space, CELL_SLOT_FLOOR);
    joints_find(survey, piece->kind, piece->space, piece->yaw, form);
    form->head = head_of(survey, piece);
    form->threshold = is_opening(piece->kind) ? threshold_of(survey, piece) : 0;
    if (floor.kind)
        form->foot = min_float(form->foot, floor.height);
    else if (piece->space.level == 0)
        form->foot = min_float(form->foot, footing_depth(survey->world, piece->space.cell));
}

static bool has_wall_at_floor(const Survey *survey, Space space)
{
    return is_walling(survey_standing(survey, space)) ||
           is_walling(survey_standing(survey, space_above(space, -1)));
}

// It ends just outside a wall or a railing in its own cell, and goes on to meet one in the next.
static float floor_reach(const Survey *survey, Space space, int side)
{
    const float trimmed = 0.2f;
    const Space next = space_to_side(space, side);
    const bool is_walled = has_wall_at_floor(survey, space);
    if (is_walled && has_shape(survey_at(survey, next, CELL_SLOT_HATCH).kind, SHAPE_LADDER))
        return trimmed;
    if (survey_has(survey, next, CELL_SLOT_FLOOR) || survey_has(survey, next, CELL_SLOT_HATCH) ||
        has_shape(survey_standing(survey, next), SHAPE_STAIRS))
        return 0.5f;
    if (!is_walled && has_wall_at_floor(survey, next))
        return 1;
    const bool is_edged =
        is_walled || has_shape(survey_standing(survey, space), SHAPE_FENCE) ||
        (has_shape(survey_standing(survey, space), SHAPE_POST) && space.level > 0);
    const Space inner = space_to_side(space, side + 2);
    return is_edged && (survey_has(survey, inner, CELL_SLOT_FLOOR) ||
                        survey_has(survey, inner, CELL_SLOT_HATCH))
               ? trimmed
               : 0.5f;
}

// At corners, at every other cell of an edge, and at every third within.
static bool needs_leg(const Survey *survey, Space space)
{
    bool is_open[SIDES];
    for (int side = 0; side < SIDES; side++)
        is_open[side] = !survey_has(survey, space_to_side(space, side), CELL_SLOT_FLOOR);
    const int open_axes =
        (is_open[SIDE_NORTH] || is_open[SIDE_SOUTH]) + (is_open[SIDE_EAST] || is_open[SIDE_WEST]);
    if (open_axes == 0)
        return space.cell.x % 3 == 0 && space.cell.z % 3 == 0;
    return open_axes == 2 || (space.cell.x + space.cell.z) % 2 == 0;
}

static void form_floor(const Survey *survey, const PlacedPiece *piece, Form *form)
{
    const float ground = cell_extremes(survey->world->terrain, piece->space.cell).low;
    for (int side = 0; side < SIDES; side++)
        form->reach[side] = floor_reach(survey, piece->space, side);
    form->head = piece->position.y;
    form->foot = form->head - FLOOR_THICKNESS;
    if (piece->space.level > 0)
        return;
    if (piece->kind->building.stilts && form->head - ground > HIGHEST_STEP)
        form->has_leg = needs_leg(survey, piece->space);
    else
        form->foot = min_float(form->foot, ground - BURIED_DEPTH);
}

static void form_roof(const Survey *survey, const PlacedPiece *piece, Form *form)
{
    const Entity beneath = piece_in(survey->world, piece->space, CELL_SLOT_STANDING);
    if (beneath.id && is_bearer(kind_of(survey->world, beneath)))
        joints_find(survey, kind_of(survey->world, beneath), piece->space,
                    GET(survey->world, Body, beneath)->yaw, form);
    form->rails = 0;
    roof_shape(survey, piece->space, form);
    form->head = form->heights[1][1];
}

// On bare ground it may stand lower than the walls do, so it grows to their top.
static void form_ladder(const Survey *survey, const PlacedPiece *piece, Form *form)
{
    for (int side = 0; side < SIDES; side++) {
        const Space next = space_to_side(piece->space, side);
        const Occupant wall = survey_at(survey, next, CELL_SLOT_STANDING);
        const Occupant floor = survey_at(survey, space_above(next, 1), CELL_SLOT_FLOOR);
        const float top = floor.kind             ? floor.height
                          : is_bearer(wall.kind) ? wall.height + LEVEL_HEIGHT
                                                 : form->head;
        if (needs_hatch(piece->kind) && top < piece->position.y + 2 * LEVEL_HEIGHT)
            form->head = max_float(form->head, top);
    }
}

// A flight that would start a little above the ground is made steeper.
static void form_stairs(const Survey *survey, const PlacedPiece *piece, Form *form)
{
    const float most_added = 0.5f; // to the rise of each cell
    const int back = side_faced(piece->yaw) + 2;
    const Space behind = space_to_side(piece->space, back);
    const float ground =
        terrain_base_height(survey->world->terrain,
                            vec2_along(cell_centre(piece->space.cell), side_direction(back), 0.5f));
    if (piece->space.level == 0 && !survey_has(survey, piece->space, CELL_SLOT_FLOOR) &&
        !survey_has(survey, behind, CELL_SLOT_FLOOR) &&
        !has_shape(survey_standing(survey, behind), SHAPE_STAIRS) &&
        form->foot - ground <= most_added * (float)cells_taken(piece->kind))
        form->foot = min_float(form->foot, ground);
}

Form form_find(const Survey *survey, const PlacedPiece *piece)
{
    const Kind *kind = piece->kind;
    Form form = {.foot = piece->position.y, .head = piece->position.y + kind->height};
    if (is_upright(kind))
        form_upright(survey, piece, &form);
    else if (has_shape(kind, SHAPE_FLOOR))
        form_floor(survey, piece, &form);
    else if (has_shape(kind, SHAPE_ROOF))
        form_roof(survey, piece, &form);
    else if (has_shape(kind, SHAPE_LADDER))
        form_ladder(survey, piece, &form);
    else if (has_shape(kind, SHAPE_STAIRS))
        form_stairs(survey, piece, &form);
    return form;
}

static bool is_high_edge(const World *world, Cell cell, float height)
{
    if (height - cell_extremes(world->terrain, cell).low <= HIGHEST_STEP)
        return false;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const Cell next = cell_along(cell, direction, 1);
        const Entity floor = piece_at(world, next, CELL_SLOT_FLOOR);
        const float beyond = floor.id ? position_of(world, floor).y
                                      : terrain_base_height(world->terrain, cell_centre(next));
        if (height - beyond > HIGHEST_STEP &&
            !is_walling(kind_standing_in(world, (Space){next, 0})))
            return true;
    }
    return false;
}

Entity barrier_in(const World *world, Cell cell)
{
    const Entity standing = piece_at(world, cell, CELL_SLOT_STANDING);
    if (standing.id && is_obstacle(kind_of(world, standing)) &&
        !is_round(kind_of(world, standing)) && !GET(world, Piece, standing)->open)
        return standing;
    CLAIMS_EACH (claim, world->fixtures, cell) {
        if (claim->slot != CELL_SLOT_FLOOR)
            continue;
        const float height = position_of(world, claim->entity).y;
        if (claim->level == 0 ? is_high_edge(world, cell, height)
                              : height - cell_extremes(world->terrain, cell).high < LEAST_HEADROOM)
            return claim->entity;
    }
    return NOBODY;
}
