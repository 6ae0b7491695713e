#include "sim/query/blocks.h"

#include "sim/query/earthworks.h"
#include "sim/query/roofs.h"

// Some blocks that go out from the middle of one cell.
typedef struct Spokes {
    Blocks *blocks;
    Vec2 centre;
    float thickness;
    HeightRange heights;
    BlockType type;
} Spokes;

static Vec2 direction_vector(int direction)
{
    const Cell step = direction_step(direction);
    return vec2_scale((Vec2){(float)step.x, (float)step.z}, direction % 2 ? 1 / ROOT_TWO : 1);
}

// From the middle to the edge of the cell.
static float spoke_length(int direction)
{
    return direction % 2 ? ROOT_TWO / 2 : 0.5f;
}

static Block *add_spoke(const Spokes *spokes, int direction, float from, float to)
{
    const Vec2 axis = direction_vector(direction);
    ARRAY_PUSH(*spokes->blocks, (Block){.centre = vec2_along(spokes->centre, axis, (from + to) / 2),
                                        .axis = axis,
                                        .half = {(to - from) / 2, spokes->thickness / 2},
                                        .bottom = spokes->heights.low,
                                        .top = spokes->heights.high,
                                        .type = (uint8_t)spokes->type});
    return &spokes->blocks->items[spokes->blocks->count - 1];
}

// A square one, in the middle.
static void add_post(const Spokes *spokes)
{
    add_spoke(spokes, NORTH, -spokes->thickness / 2, spokes->thickness / 2);
}

// Two that are in line are one block.
static void add_spokes(const Spokes *spokes, unsigned directions)
{
    const float hub = spokes->thickness / 2;
    for (int direction = 0; direction < DIRECTIONS / 2; direction++) {
        const bool ahead = directions >> direction & 1U;
        const bool behind = directions >> (direction + DIRECTIONS / 2) & 1U;
        if (ahead || behind)
            add_spoke(spokes, direction, behind ? -spoke_length(direction) : -hub,
                      ahead ? spoke_length(direction) : hub);
    }
}

static void add_quarters(const Spokes *spokes, unsigned filled)
{
    for (int direction = 1; direction < DIRECTIONS; direction += 2) {
        Spokes quarter = *spokes;
        quarter.centre =
            vec2_along(spokes->centre, direction_vector(direction), spoke_length(direction) / 2);
        quarter.thickness = 0.5f;
        if (filled >> direction & 1U)
            add_post(&quarter);
    }
}

// Spans the cell above an opening, if it is tall enough to have anything there.
static void add_lintel(Spokes spokes, int direction, float from)
{
    spokes.heights.low = from;
    if (spokes.heights.high > from)
        add_spoke(&spokes, direction, -0.5f, 0.5f);
}

static void add_window(Spokes spokes, const Form *form, float base)
{
    const int direction = form->runs_north ? NORTH : EAST;
    for (int other = 0; other < DIRECTIONS; other++)
        if (form->arms >> other & 1U)
            add_spoke(&spokes, other, other % (DIRECTIONS / 2) == direction ? WINDOW_WIDTH / 2 : 0,
                      spoke_length(other));
    add_quarters(&spokes, form->filled);
    add_lintel(spokes, direction, base + WINDOW_TOP);
    spokes.heights.high = min_float(spokes.heights.high, base + SILL_HEIGHT);
    add_spoke(&spokes, direction, -0.5f, 0.5f);
}

static void add_upright(const PlacedPiece *piece, const Form *form, Blocks *blocks)
{
    const float base = piece->position.y;
    Spokes spokes = {.blocks = blocks,
                     .centre = cell_centre(piece->space.cell),
                     .thickness = thickness_of(piece->kind),
                     .heights = {form->foot, form->head},
                     .type = BLOCK_WALL};
    if (piece->is_open) {
        add_lintel(spokes, form->runs_north ? NORTH : EAST, form->threshold + DOORWAY_HEIGHT);
        return;
    }
    if (has_shape(piece->kind, SHAPE_FENCE)) {
        add_spokes(&spokes, form->rails);
        return;
    }
    if (has_shape(piece->kind, SHAPE_WINDOW)) {
        add_window(spokes, form, base);
    } else if (form->arms) {
        add_spokes(&spokes, form->arms);
        add_quarters(&spokes, form->filled);
    } else {
        add_post(&spokes);
    }
    spokes.thickness = RAIL_THICKNESS;
    spokes.heights.high = base + RAIL_HEIGHT;
    add_spokes(&spokes, form->rails);
}

static Block box_between(Vec2 low, Vec2 high, BlockType type)
{
    return (Block){.centre = vec2_scale(vec2_add(low, high), 0.5f),
                   .axis = {1, 0},
                   .half = vec2_scale(vec2_sub(high, low), 0.5f),
                   .type = (uint8_t)type};
}

static void add_leg(Blocks *blocks, Vec2 place, float thickness, HeightRange heights)
{
    add_post(&(Spokes){.blocks = blocks,
                       .centre = place,
                       .thickness = thickness,
                       .heights = heights,
                       .type = BLOCK_FURNITURE});
}

static void add_floor(const Survey *survey, const PlacedPiece *piece, const Form *form,
                      Blocks *blocks)
{
    const Vec2 centre = cell_centre(piece->space.cell);
    Block slab =
        box_between(vec2_sub(centre, (Vec2){form->reach[SIDE_WEST], form->reach[SIDE_NORTH]}),
                    vec2_add(centre, (Vec2){form->reach[SIDE_EAST], form->reach[SIDE_SOUTH]}),
                    piece->space.level == 0 ? BLOCK_GROUND_FLOOR : BLOCK_UPPER_FLOOR);
    slab.bottom = form->foot;
    slab.top = form->head;
    ARRAY_PUSH(*blocks, slab);
    const float ground = cell_extremes(survey->world->terrain, piece->space.cell).low;
    if (form->has_leg)
        add_leg(blocks, centre, LEG_THICKNESS, (HeightRange){ground - BURIED_DEPTH, form->foot});
}

// The plane that best fits a part of the roof's grid. At a hip or a valley it is made thicker, to
// hold the fold.
static Block roof_slab(const Form *form, Cell cell, Area part)
{
    const vec3s north_west = roof_point(form, cell, part.low.x, part.low.z);
    const vec3s north_east = roof_point(form, cell, part.high.x, part.low.z);
    const vec3s south_west = roof_point(form, cell, part.low.x, part.high.z);
    const vec3s south_east = roof_point(form, cell, part.high.x, part.high.z);
    Block slab = box_between(flat(north_west), flat(south_east), BLOCK_ROOF);
    const float east = north_east.y - north_west.y + south_east.y - south_west.y;
    const float south = south_west.y - north_west.y + south_east.y - north_east.y;
    const float twist = fabsf(north_west.y - north_east.y + south_east.y - south_west.y) / 4;
    slab.slope = (Vec2){east / (4 * slab.half.x), south / (4 * slab.half.z)};
    slab.is_slab = true;
    slab.top = (north_west.y + north_east.y + south_west.y + south_east.y) / 4;
    slab.bottom = slab.top - ROOF_THICKNESS - twist;
    return slab;
}

static bool lies_on(const Block *slab, const Form *form, Cell cell)
{
    const Area grid = {{0, 0}, {ROOF_GRID - 1, ROOF_GRID - 1}};
    AREA_EACH (corner, grid) {
        const vec3s point = roof_point(form, cell, corner.x, corner.z);
        if (fabsf(slab->top + vec2_dot(slab->slope, vec2_sub(flat(point), slab->centre)) -
                  point.y) > 0.01f)
            return false;
    }
    return true;
}

// The wall or the post beneath goes on up to it.
static void add_gable(const Survey *survey, const PlacedPiece *piece, const Form *form,
                      Blocks *blocks)
{
    const float sunk = ROOF_THICKNESS / 2;
    const Kind *beneath = survey_standing(survey, piece->space);
    if (!is_bearer(beneath))
        return;
    const float middle = form->heights[1][1] - sunk;
    Spokes spokes = {.blocks = blocks,
                     .centre = cell_centre(piece->space.cell),
                     .thickness = thickness_of(beneath),
                     .heights = {form->foot, middle},
                     .type = BLOCK_ROOF};
    if (!form->arms)
        add_post(&spokes);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const float end =
            form->heights[1 + direction_step(direction).z][1 + direction_step(direction).x] - sunk;
        spokes.heights.high = (middle + end) / 2;
        if (form->arms >> direction & 1U && max_float(middle, end) > form->foot + ROOF_THICKNESS)
            add_spoke(&spokes, direction, 0, spoke_length(direction))->slope =
                vec2_scale(direction_vector(direction), (end - middle) / spoke_length(direction));
    }
}

static void add_roof(const Survey *survey, const PlacedPiece *piece, const Form *form,
                     Blocks *blocks)
{
    const Cell cell = piece->space.cell;
    const Block whole = roof_slab(form, cell, (Area){{0, 0}, {ROOF_GRID - 1, ROOF_GRID - 1}});
    const bool is_plane = lies_on(&whole, form, cell);
    if (is_plane)
        ARRAY_PUSH(*blocks, whole);
    for (int quarter = 0; !is_plane && quarter < 4; quarter++) {
        const Cell first = {quarter % 2 * 2, quarter / 2 * 2};
        ARRAY_PUSH(*blocks, roof_slab(form, cell, (Area){first, {first.x + 2, first.z + 2}}));
    }
    add_gable(survey, piece, form, blocks);
}

// To the feet it is a ramp.
static Block flight_of(const PlacedPiece *piece, const Form *form)
{
    const Vec2 up = side_direction(side_faced(piece->yaw));
    const float length = (float)cells_taken(piece->kind);
    const float top = (form->foot + form->head) / 2;
    return (Block){.centre = vec2_along(cell_centre(piece->space.cell), up, (length - 1) / 2),
                   .axis = up,
                   .half = {length / 2, 0.5f},
                   .bottom = top - STAIR_THICKNESS,
                   .top = top,
                   .slope = vec2_scale(up, (form->head - form->foot) / length),
                   .is_slab = true,
                   .type = BLOCK_STAIRS};
}

void stairs_add_legs(const Survey *survey, const PlacedPiece *piece, const Form *form,
                     Blocks *blocks)
{
    const float thickness = 0.16f;
    const Block flight = flight_of(piece, form);
    if (piece->space.level > 0 || survey_has(survey, piece->space, CELL_SLOT_FLOOR))
        return;
    for (int leg = 0; leg < 4; leg++) {
        const float along = (flight.half.x - thickness) * (leg < 2 ? -1.0f : 1.0f);
        const Vec2 place =
            vec2_along(vec2_along(flight.centre, flight.axis, along), vec2_right(flight.axis),
                       (flight.half.z - thickness / 2) * (leg % 2 ? -0.98f : 0.98f));
        const HeightRange heights = {
            terrain_base_height(survey->world->terrain, place) - BURIED_DEPTH,
            flight.top - STAIR_THICKNESS / 2 + along * vec2_length(flight.slope)};
        if (heights.high > heights.low + BURIED_DEPTH)
            add_leg(blocks, place, thickness, heights);
    }
}

// One with a thickness has its back half a cell behind its position.
Block piece_box(const PlacedPiece *piece, const Form *form)
{
    const Kind *kind = piece->kind;
    if (is_upright(kind))
        return (Block){.centre = flat(piece->position),
                       .axis = side_direction(!form->runs_north),
                       .half = {0.5f, thickness_of(kind) / 2},
                       .bottom = form->foot,
                       .top = form->head};
    const Vec2 front = side_direction(side_faced(piece->yaw));
    const bool is_shallow = kind->building.thickness > 0;
    const float half_depth = is_shallow ? kind->building.thickness / 2 : kind->radius;
    return (Block){
        .centre = vec2_along(flat(piece->position), front, is_shallow ? half_depth - 0.5f : 0),
        .axis = front,
        .half = {half_depth, kind->radius},
        .bottom = piece->position.y,
        .top = has_shape(kind, SHAPE_LADDER) ? form->head : piece->position.y + kind->height,
        .type = BLOCK_FURNITURE};
}

void piece_blocks(const Survey *survey, const PlacedPiece *piece, const Form *form, Blocks *blocks)
{
    const Kind *kind = piece->kind;
    if (is_upright(kind))
        add_upright(piece, form, blocks);
    else if (has_shape(kind, SHAPE_FLOOR))
        add_floor(survey, piece, form, blocks);
    else if (has_shape(kind, SHAPE_ROOF))
        add_roof(survey, piece, form, blocks);
    else if (has_shape(kind, SHAPE_STAIRS))
        ARRAY_PUSH(*blocks, flight_of(piece, form));
    else if (has_shape(kind, SHAPE_LADDER) || (kind->solid && !is_round(kind)))
        ARRAY_PUSH(*blocks, piece_box(piece, form));
    if (has_shape(kind, SHAPE_STAIRS))
        stairs_add_legs(survey, piece, form, blocks);
}
