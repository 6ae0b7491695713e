#include "render/house/openings.h"

#include "render/house/sides.h"

#define FRAME_WIDTH 0.09f
#define FRAME_PROUD 0.05f
#define SHUTTER_WIDTH 0.27f
#define LEAF_THICKNESS 0.07f
#define WIDEST_SWING 174.0f // degrees

// At the nearest corner on one side of the wall: 1 for its right, and -1 for its left.
static const LightNode *node_on(const Draft *draft, const Frame *frame, float side)
{
    static const LightNode open_air = {.sky = UINT8_MAX};
    const LightNode *node =
        light_map_node(draft->light, draft->level, flat(frame_point(frame, 0.25f, 0, side / 2)));
    return node ? node : &open_air;
}

// The darker.
static float inner_side(const Draft *draft, const Frame *frame)
{
    return node_on(draft, frame, -1)->sky < node_on(draft, frame, 1)->sky ? -1 : 1;
}

// From any distance, a room is not drawn through its openings.
static void add_glimpse(const Draft *draft, const Frame *frame, Interval width, Interval heights)
{
    const float inner = inner_side(draft, frame);
    const float depth = -inner * (thickness_of(draft->piece->kind) / 2 +
                                  (draft->detail == DETAIL_FAR ? FRAME_PROUD : 0));
    if (draft->detail == DETAIL_NEAR || !node_on(draft, frame, inner)->is_shut_in)
        return;
    Polygon face = polygon_quad(frame_point(frame, width.low, heights.low, depth),
                                frame_point(frame, width.high, heights.low, depth),
                                frame_point(frame, width.high, heights.high, depth),
                                frame_point(frame, width.low, heights.high, depth));
    if (inner > 0)
        polygon_reverse(&face);
    draft_add_glimpse(draft, &face, frame_point(frame, 0, SILL_HEIGHT, inner));
}

static void add_stretch(const Draft *draft, const Frame *frame, Walling walling, Interval length,
                        Interval heights)
{
    if (heights.high < walling.heights.high)
        walling.faces &= ~(unsigned)BOX_TOP;
    walling.length = length;
    walling.heights = (Interval){heights.low, min_float(heights.high, walling.heights.high)};
    walling_add(draft, frame, walling);
}

// They lie open against the outside, where there is wall to lie on.
static void add_shutters(const Draft *draft, const Walling *walling, int run)
{
    const float from = WINDOW_WIDTH / 2 + FRAME_WIDTH;
    for (int way = run; way < DIRECTIONS; way += HALF_TURN) {
        const Frame frame = frame_towards(draft, way);
        const Frame ahead = frame_towards(draft, run);
        const float outer = (way == run ? -1.0f : 1.0f) * inner_side(draft, &ahead);
        const Cuboid shutter = {{from, from + SHUTTER_WIDTH},
                                {SILL_HEIGHT + 0.02f, WINDOW_TOP},
                                around(outer * (walling->thickness / 2 + 0.025f), 0.05f)};
        if (!is_plain_wall(draft_neighbour(draft, way, 1).kind))
            continue;
        box_add(draft, &frame, shutter, outer > 0 ? BOX_RIGHT : BOX_LEFT, FINISH_SHUTTER);
        if (draft->detail == DETAIL_NEAR)
            box_add(draft, &frame, shutter, BOX_END | BOX_TOP | BOX_BOTTOM, FINISH_DARK_WOOD);
    }
}

static void add_window(const Draft *draft, const Walling *walling, int run)
{
    const Frame frame = frame_towards(draft, run);
    const Finish finish = style_of(walling->material)->frame;
    const float half = WINDOW_WIDTH / 2;
    const Interval opening = {SILL_HEIGHT, WINDOW_TOP};
    const Interval depth = centred(walling->thickness + 2 * FRAME_PROUD);
    const Interval whole = centred(WINDOW_WIDTH + 3 * FRAME_WIDTH);
    add_stretch(draft, &frame, *walling, centred(1), (Interval){walling->heights.low, SILL_HEIGHT});
    add_stretch(draft, &frame, *walling, centred(1), (Interval){WINDOW_TOP, INFINITY});
    add_stretch(draft, &frame, *walling, (Interval){-0.5f, -half}, opening);
    add_stretch(draft, &frame, *walling, (Interval){half, 0.5f}, opening);
    add_glimpse(draft, &frame, centred(WINDOW_WIDTH), opening);
    if (walling->material != MATERIAL_STONE)
        add_shutters(draft, walling, run);
    if (draft->detail == DETAIL_FAR)
        return;
    const bool is_near = draft->detail == DETAIL_NEAR;
    box_add(draft, &frame, (Cuboid){{-half - FRAME_WIDTH, -half}, opening, depth},
            is_near ? BOX_UPRIGHTS : BOX_SIDES | BOX_END, finish);
    box_add(draft, &frame, (Cuboid){{half, half + FRAME_WIDTH}, opening, depth},
            is_near ? BOX_UPRIGHTS : BOX_SIDES | BOX_START, finish);
    box_add(draft, &frame, (Cuboid){whole, {WINDOW_TOP, WINDOW_TOP + 1.5f * FRAME_WIDTH}, depth},
            is_near ? BOX_ALL : BOX_SIDES, finish);
    box_add(draft, &frame,
            (Cuboid){whole,
                     {SILL_HEIGHT - FRAME_WIDTH, SILL_HEIGHT + 0.005f},
                     centred(walling->thickness + 3 * FRAME_PROUD)},
            is_near ? BOX_ALL : BOX_SIDES | BOX_TOP, style_of(walling->material)->tread);
}

static bool has_twin(const Draft *draft, int direction)
{
    return draft_neighbour(draft, direction, 1).kind == draft->piece->kind;
}

bool openings_shows_leaf(const Draft *draft, int run)
{
    return draft->ajar == 0 || !has_twin(draft, run) || !has_twin(draft, run + HALF_TURN);
}

// It is hinged on the side that has no twin, and swings inwards.
Frame openings_leaf_frame(const Draft *draft, int run, float thickness)
{
    const Frame frame = frame_towards(draft, run);
    const float hinge = has_twin(draft, run + HALF_TURN) ? 1 : -1;
    const float inner = inner_side(draft, &frame);
    const float angle = WIDEST_SWING * draft->ajar;
    const float clearance = thickness / 2 + FRAME_PROUD + LEAF_THICKNESS / 2;
    return (Frame){frame_point(&frame, hinge / 2, 0, inner * clearance * draft->ajar),
                   vec2_along(vec2_scale(frame.along, -hinge * cosine(angle)),
                              vec2_right(frame.along), inner * sine(angle)),
                   0};
}

static void add_leaf(const Draft *draft, const Frame *leaf, Interval heights)
{
    const Cuboid planks = {{0, 0.995f}, heights, centred(LEAF_THICKNESS)};
    const Interval iron = centred(LEAF_THICKNESS + 0.02f);
    box_add(draft, leaf, planks, BOX_SIDES, FINISH_PLANKS);
    if (draft->detail == DETAIL_FAR)
        return;
    box_add(draft, leaf, planks, BOX_ENDS | BOX_TOP, FINISH_WOOD);
    const float straps[] = {heights.high - 1.9f, heights.high - 0.4f};
    for (int i = 0; i < COUNT_OF(straps); i++) {
        box_add(draft, leaf, (Cuboid){{0, 0.74f}, around(straps[i], 0.07f), iron}, BOX_SIDES,
                FINISH_IRON);
        box_add(draft, leaf, (Cuboid){{0.74f, 0.8f}, around(straps[i], 0.15f), iron}, BOX_SIDES,
                FINISH_IRON);
    }
    box_add(draft, leaf,
            (Cuboid){around(0.84f, 0.045f), around(heights.high - 1.2f, 0.2f),
                     centred(LEAF_THICKNESS + 0.1f)},
            BOX_ALL, FINISH_IRON);
}

// With no floor in it, a doorway goes down to the ground.
static void add_door(const Draft *draft, const Walling *walling, int run)
{
    const PlacedPiece *piece = draft->piece;
    const Frame frame = frame_towards(draft, run);
    const Finish finish = style_of(walling->material)->frame;
    const float top = draft->form->threshold - piece->position.y + DOORWAY_HEIGHT;
    const Interval opening = {walling->heights.low, min_float(top, walling->heights.high)};
    const Interval depth = centred(walling->thickness + 2 * FRAME_PROUD);
    Interval lintel = centred(1);
    add_stretch(draft, &frame, *walling, centred(1), (Interval){top, INFINITY});
    for (int way = run; way < DIRECTIONS; way += HALF_TURN) {
        const Frame side = frame_towards(draft, way);
        if (has_twin(draft, way))
            continue;
        box_add(draft, &side, (Cuboid){{0.46f, 0.5f + FRAME_WIDTH}, opening, depth}, BOX_UPRIGHTS,
                finish);
        lintel.high += way == run ? 1.6f * FRAME_WIDTH : 0;
        lintel.low -= way == run ? 0 : 1.6f * FRAME_WIDTH;
    }
    box_add(draft, &frame,
            (Cuboid){lintel, {opening.high - 0.01f, opening.high + 2 * FRAME_WIDTH}, depth},
            BOX_ALL, finish);
    const Frame leaf = openings_leaf_frame(draft, run, walling->thickness);
    if (openings_shows_leaf(draft, run))
        add_leaf(draft, &leaf, opening);
    if (piece->is_open)
        add_glimpse(draft, &frame, centred(1), opening);
}

// From afar, the wall of a closed room is whole, and its opening is a patch on the outside.
static void add_patch(const Draft *draft, Walling walling, const Frame *frame)
{
    const bool is_window = has_shape(draft->piece->kind, SHAPE_WINDOW);
    const float sill = draft->form->threshold - draft->piece->position.y;
    const Interval width = centred(is_window ? WINDOW_WIDTH : 1);
    const Interval heights =
        is_window ? (Interval){SILL_HEIGHT, WINDOW_TOP} : (Interval){sill, sill + DOORWAY_HEIGHT};
    walling.length = centred(1);
    walling_add(draft, frame, walling);
    if (is_window || draft->piece->is_open)
        add_glimpse(draft, frame, width, heights);
    else
        box_add(draft, frame,
                (Cuboid){width, heights, centred(walling.thickness + 2 * FRAME_PROUD)}, BOX_SIDES,
                FINISH_DARK_WOOD);
}

void openings_add(const Draft *draft, Walling walling, int run)
{
    const Frame ahead = frame_towards(draft, run);
    if (draft->detail == DETAIL_FAR &&
        node_on(draft, &ahead, inner_side(draft, &ahead))->is_shut_in)
        add_patch(draft, walling, &ahead);
    else if (has_shape(draft->piece->kind, SHAPE_WINDOW))
        add_window(draft, &walling, run);
    else
        add_door(draft, &walling, run);
    for (int way = run; way < DIRECTIONS; way += HALF_TURN) {
        const Frame frame = frame_towards(draft, way);
        if (draft_neighbour(draft, way, 1).height != draft->piece->position.y ||
            !is_bearer(draft_neighbour(draft, way, 1).kind))
            box_add(draft, &frame, (Cuboid){{0, 0.5f}, walling.heights, centred(walling.thickness)},
                    has_twin(draft, way) ? 0 : BOX_END, style_of(walling.material)->frame);
    }
}
