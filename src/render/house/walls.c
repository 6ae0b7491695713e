#include "render/house/walls.h"

#include "render/house/openings.h"
#include "render/house/ruins.h"
#include "render/house/sides.h"

#define CORNER_PROUD 0.045f
#define LONG_QUOIN 0.46f
#define SHORT_QUOIN 0.24f
#define BRACE_REACH 0.62f

enum { DIAGONALS = 1 << NORTH_EAST | 1 << SOUTH_EAST | 1 << SOUTH_WEST | 1 << NORTH_WEST };
enum { LONGEST_BEAM = 6 };

static Walling walling_of(const Draft *draft)
{
    const PlacedPiece *piece = draft->piece;
    const bool is_topped =
        is_walling(survey_standing(draft->survey, space_above(piece->space, 1))) ||
        (draft->detail == DETAIL_FAR && survey_has(draft->survey, piece->space, CELL_SLOT_ROOF));
    Material material = walling_material(draft->survey, piece->space);
    for (int side = 0; side < SIDES && has_shape(piece->kind, SHAPE_POST); side++)
        if (has_direction(draft->form->arms, 2 * side))
            material = walling_material(draft->survey, space_beside(piece->space, side_step(side)));
    return (Walling){
        .material = material,
        .thickness = thickness_of(piece->kind),
        .heights = {draft->form->foot - piece->position.y, draft->form->head - piece->position.y},
        .faces = BOX_SIDES | (is_topped ? 0 : BOX_TOP)};
}

// True if the next wall hides the end of this one.
static bool is_flush(const Draft *draft, int direction)
{
    const Occupant next = draft_neighbour(draft, direction, 1);
    return next.kind && is_bearer(next.kind) && next.kind->building.purpose != PURPOSE_DOOR &&
           next.height == draft->piece->position.y;
}

static void add_corner_post(const Draft *draft, const Frame *frame, const Walling *walling,
                            Interval length)
{
    const Interval depth = centred(walling->thickness + 2 * CORNER_PROUD);
    const Interval heights = walling->heights;
    box_add(draft, frame, (Cuboid){length, {heights.low, 0}, depth}, BOX_UPRIGHTS, FINISH_MASONRY);
    box_add(draft, frame, (Cuboid){length, {0, heights.high + 0.004f}, depth},
            BOX_UPRIGHTS | (walling->faces & BOX_TOP), style_of(walling->material)->frame);
}

static void add_carving(const Draft *draft, const Walling *walling, int direction, float reach)
{
    const Frame frame = frame_towards(draft, direction);
    if (draft->is_ancient && walling->material == MATERIAL_STONE && draft->detail != DETAIL_FAR)
        ruins_add_runes(draft, &frame, reach);
}

// Long and short in turn, on each face of the corner.
static void add_quoins(const Draft *draft, const Walling *walling, int direction)
{
    const float half = walling->thickness / 2 + TRIM_PROUD / (direction % HALF_TURN ? 1 : 1.2f);
    const Frame frame = frame_towards(draft, direction);
    const Interval heights = walling->heights;
    for (int course = floor_int(heights.low / MASONRY_COURSE);
         (float)course * MASONRY_COURSE < heights.high; course++) {
        const float bottom = (float)course * MASONRY_COURSE;
        const Cuboid quoin = {{-half, (course + direction / 2) & 1 ? LONG_QUOIN : SHORT_QUOIN},
                              {bottom, min_float(bottom + MASONRY_COURSE, heights.high + 0.004f)},
                              {-half, half}};
        box_add(draft, &frame, quoin,
                draft->detail == DETAIL_NEAR ? BOX_ALL & ~(unsigned)BOX_BOTTOM : BOX_UPRIGHTS,
                FINISH_ASHLAR);
    }
}

// From afar, a square corner is only its two outer faces.
static void add_plain_corner(const Draft *draft, const Walling *walling)
{
    const Interval hub = centred(walling->thickness + CORNER_PROUD);
    for (int direction = 0; direction < DIRECTIONS; direction += 2) {
        const Frame frame = frame_towards(draft, direction);
        if (!has_direction(draft->form->arms, direction))
            box_add(draft, &frame, (Cuboid){hub, walling->heights, hub},
                    BOX_END | (walling->faces & BOX_TOP), style_of(walling->material)->frame);
    }
}

static void add_corner(const Draft *draft, const Walling *walling)
{
    const unsigned arms = draft->form->arms;
    const Frame frame = frame_towards(draft, NORTH);
    const bool is_square = __builtin_popcount(arms) == 2 && !(arms & DIAGONALS);
    const bool is_stone = walling->material == MATERIAL_STONE;
    if (is_square && draft->detail == DETAIL_FAR) {
        add_plain_corner(draft, walling);
    } else if (is_stone && is_square) {
        const Interval hub = centred(walling->thickness + 2 * TRIM_PROUD);
        box_add(draft, &frame, (Cuboid){hub, walling->heights, hub}, BOX_TOP, FINISH_DRESSED_STONE);
        for (int direction = 0; direction < DIRECTIONS; direction += 2)
            if (has_direction(arms, direction))
                add_quoins(draft, walling, direction);
    } else if (!draft->form->filled || __builtin_popcount(arms) <= 2) {
        add_corner_post(draft, &frame, walling, centred(walling->thickness + 2 * CORNER_PROUD));
        for (int direction = 0; direction < DIRECTIONS; direction += 2)
            if (!has_direction(arms, direction))
                add_carving(draft, walling, direction, walling->thickness / 2 + CORNER_PROUD);
    }
}

// In a framed wall, it leans on the corner or the end that is next to it.
static void add_brace(const Draft *draft, const Walling *walling, int direction)
{
    if (!is_plain_wall(draft_neighbour(draft, direction, 1).kind) ||
        is_bearer(draft_neighbour(draft, direction, 2).kind))
        return;
    const float height = 0.26f;
    const float rise = walling->heights.high - PLATE_HEIGHT - SILL_HEIGHT;
    Frame frame = frame_towards(draft, direction);
    frame.slope = rise;
    box_add(draft, &frame,
            (Cuboid){centred(0.9f), around(SILL_HEIGHT + rise / 2, height),
                     centred(walling->thickness + TRIM_PROUD * 0.7f)},
            draft->detail == DETAIL_NEAR ? BOX_LENGTH : BOX_SIDES, FINISH_DARK_WOOD);
}

static void add_arm(const Draft *draft, Walling walling, int direction, float from)
{
    const Frame frame = frame_towards(draft, direction);
    const float end = arm_length(direction);
    walling.length = (Interval){from, end};
    if (ruins_has_crest(draft)) {
        walling.heights.high -= CREST_DEPTH;
        walling.faces &= ~(unsigned)BOX_TOP;
    }
    if (has_direction(draft->form->filled, direction - 1))
        walling.faces &= ~(unsigned)BOX_LEFT;
    if (has_direction(draft->form->filled, direction + 1))
        walling.faces &= ~(unsigned)BOX_RIGHT;
    walling_add(draft, &frame, walling);
}

// A free end has a post. One that meets a wall of another height only has to be closed.
static void add_end(const Draft *draft, const Walling *walling, int direction)
{
    const float post = 0.2f;
    const Kind *next = draft_neighbour(draft, direction, 1).kind;
    const Frame frame = frame_towards(draft, direction);
    const float end = arm_length(direction);
    if (!is_bearer(next)) {
        add_corner_post(draft, &frame, walling, (Interval){end - post, end + 0.01f});
        add_carving(draft, walling, direction, end + 0.01f);
        return;
    }
    // The next wall's crest may be lower than this one's head.
    const float crest = walling->heights.high - CREST_DEPTH;
    const float laid_bare =
        draft->is_ancient && walling->material == MATERIAL_STONE ? crest : INFINITY;
    const Interval heights = {is_flush(draft, direction) ? laid_bare : walling->heights.low,
                              ruins_has_crest(draft) ? crest : walling->heights.high};
    box_add(draft, &frame, (Cuboid){{0, end}, heights, centred(walling->thickness)}, BOX_END,
            style_of(walling->material)->frame);
}

static void add_quarter(const Draft *draft, const Walling *walling, int direction)
{
    const Style *style = style_of(walling->material);
    const Frame frame = frame_towards(draft, direction - 1);
    const Cuboid quarter = {
        {0, 0.5f}, {walling->heights.low, walling->heights.high + 0.008f}, {0, 0.5f}};
    const Draft top = walling_top(draft);
    box_add(&top, &frame, quarter, walling->faces & BOX_TOP, style->floor);
    box_add(draft, &frame, quarter,
            (is_flush(draft, direction - 1) ? 0 : BOX_END) |
                (is_flush(draft, direction + 1) ? 0 : BOX_RIGHT),
            style->wall);
}

// All but those in the way that an opening runs.
static void add_arms(const Draft *draft, const Walling *walling, unsigned arms)
{
    const unsigned filled = draft->form->filled;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const bool is_buried =
            has_direction(filled, direction - 1) && has_direction(filled, direction + 1);
        if (has_direction(filled, direction))
            add_quarter(draft, walling, direction);
        if (!has_direction(arms, direction) || is_buried)
            continue;
        add_arm(draft, *walling, direction, 0);
        add_end(draft, walling, direction);
    }
}

// One that only runs through its cell is made in one stretch.
static void add_straight(const Draft *draft, const Walling *walling, int direction)
{
    add_arm(draft, *walling, direction, -arm_length(direction));
    for (int way = direction; way < DIRECTIONS; way += HALF_TURN) {
        add_end(draft, walling, way);
        if (walling->material == MATERIAL_PLASTER && draft->detail != DETAIL_FAR)
            add_brace(draft, walling, way);
    }
}

void walls_add(const Draft *draft)
{
    const Form *form = draft->form;
    const Walling walling = walling_of(draft);
    if (!is_plain_wall(draft->piece->kind)) {
        const int run = form->runs_north ? NORTH : EAST;
        openings_add(draft, walling, run);
        if (!draft->piece->is_open)
            add_arms(draft, &walling, form->arms & ~(1U << run | 1U << (run + HALF_TURN)));
        return;
    }
    if (draft->is_ancient)
        ruins_add(draft, &walling);
    for (int direction = 0; direction < HALF_TURN; direction++)
        if (form->arms == (1U << direction | 1U << (direction + HALF_TURN))) {
            add_straight(draft, &walling, direction);
            return;
        }
    add_arms(draft, &walling, form->arms);
    add_corner(draft, &walling);
}

static bool is_loaded(const Draft *draft, int side, int steps)
{
    const Space own = draft->piece->space;
    const Space space = {cell_to_side(own.cell, side, steps), own.level};
    return survey_has(draft->survey, space, CELL_SLOT_ROOF) ||
           survey_has(draft->survey, space_above(space, 1), CELL_SLOT_FLOOR);
}

// How far a beam goes under what a post carries: to a wall, or half way to the next post. 0 if
// there is neither.
static float beam_length(const Draft *draft, int side)
{
    for (int steps = 1; steps <= LONGEST_BEAM; steps++) {
        const Kind *kind = draft_neighbour(draft, 2 * side, steps).kind;
        if (is_bearer(kind))
            return steps == 1 ? 0 : (float)steps / (is_walling(kind) ? 1.0f : 2.0f);
        if (!is_loaded(draft, side, steps))
            break;
    }
    return 0;
}

static void add_braces(const Draft *draft, float head)
{
    const bool is_floored =
        survey_has(draft->survey, space_above(draft->piece->space, 1), CELL_SLOT_FLOOR);
    const float soffit = head - (is_floored ? FLOOR_THICKNESS : 0);
    const float depth = is_floored ? 0.1f : PLATE_HEIGHT;
    for (int side = 0; side < SIDES; side++) {
        const Frame frame = frame_towards(draft, 2 * side);
        const float length = beam_length(draft, side);
        box_add(draft, &frame, (Cuboid){{0, length}, {soffit - depth, soffit}, centred(0.18f)},
                BOX_LENGTH, FINISH_DARK_WOOD);
        if (draft->detail != DETAIL_FAR && is_loaded(draft, side, 1) && length > 0)
            beam_add(draft, frame_point(&frame, 0, soffit - depth - BRACE_REACH, 0),
                     frame_point(&frame, BRACE_REACH, soffit - depth, 0), 0.1f, 0.16f, FINISH_WOOD);
    }
}

// It is a little slimmer than its base and its capital.
void posts_add(const Draft *draft)
{
    const float collar = 0.22f;
    const Walling walling = walling_of(draft);
    const Frame frame = frame_towards(draft, NORTH);
    const Material material = draft->piece->kind->building.material;
    const bool is_stone = material == MATERIAL_STONE;
    const float head = walling.heights.high;
    const Interval wide = centred(walling.thickness + 2 * CORNER_PROUD);
    const Interval shaft = draft->form->arms ? wide : centred(walling.thickness - TRIM_PROUD);
    add_arms(draft, &walling, draft->form->arms);
    box_add(draft, &frame, (Cuboid){shaft, {collar, head - collar}, shaft}, BOX_UPRIGHTS,
            is_stone ? FINISH_MASONRY : FINISH_WOOD);
    box_add(draft, &frame, (Cuboid){wide, {walling.heights.low, collar}, wide},
            BOX_UPRIGHTS | BOX_TOP,
            draft->piece->space.level == 0 ? FINISH_DRESSED_STONE : style_of(material)->frame);
    box_add(draft, &frame, (Cuboid){wide, {head - collar, head + 0.004f}, wide}, BOX_ALL,
            style_of(material)->frame);
    add_braces(draft, head);
}
