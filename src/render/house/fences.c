#include "render/house/fences.h"

#include "render/house/openings.h"
#include "render/house/sides.h"

#define PALING_SPACING 0.1667f
#define STEEPEST_FENCE 1.0f
#define CRENEL_DEPTH 0.3f

// One arm of a fence. Its frame slopes with it.
typedef struct Stretch {
    Frame frame;
    float length;
    Interval heights;
    float thickness;
} Stretch;

static int spaces_in(const Stretch *stretch)
{
    return (int)(stretch->length / PALING_SPACING + 0.5f);
}

static void add_paling(const Draft *draft, const Stretch *stretch, float x, float width,
                       Finish finish)
{
    const Frame *frame = &stretch->frame;
    const float tip = stretch->heights.high;
    const float shoulder = tip - 0.7f * width;
    const Polygon paling = {5,
                            {frame_point(frame, x - width / 2, stretch->heights.low, 0),
                             frame_point(frame, x + width / 2, stretch->heights.low, 0),
                             frame_point(frame, x + width / 2, shoulder, 0),
                             frame_point(frame, x, tip, 0),
                             frame_point(frame, x - width / 2, shoulder, 0)}};
    finish_cover(draft, paling, frame_right(frame), finish);
    finish_cover(draft, paling, glms_vec3_negate(frame_right(frame)), finish);
}

static void add_rail(const Draft *draft, const Stretch *stretch, Interval heights, float thickness)
{
    box_add(draft, &stretch->frame, (Cuboid){{0, stretch->length}, heights, centred(thickness)},
            draft->detail == DETAIL_NEAR ? BOX_LENGTH | BOX_END : BOX_SIDES | BOX_TOP,
            FINISH_DARK_WOOD);
}

static void add_palings(const Draft *draft, const Stretch *stretch)
{
    const float top = stretch->heights.high;
    if (draft->detail == DETAIL_FAR) {
        box_add(draft, &stretch->frame,
                (Cuboid){{0, stretch->length}, {stretch->heights.low, 0.92f * top}, centred(0)},
                BOX_SIDES, FINISH_PLANKS);
        return;
    }
    const float spacing = stretch->length / (float)spaces_in(stretch);
    for (int i = 0; i < spaces_in(stretch); i++)
        add_paling(draft, stretch, ((float)i + 0.5f) * spacing, 0.8f * spacing,
                   i % 2 ? FINISH_WOOD : FINISH_PALE_WOOD);
    add_rail(draft, stretch, around(0.25f * top, 0.08f), 0.07f);
    add_rail(draft, stretch, around(0.7f * top, 0.08f), 0.07f);
}

static void add_balusters(const Draft *draft, const Stretch *stretch)
{
    const float width = 0.06f;
    const float top = stretch->heights.high;
    const int count = draft->detail == DETAIL_FAR ? 1 : spaces_in(stretch);
    const Interval heights = {0.16f, top - 0.09f};
    for (int i = 0; i < count; i++)
        box_add(draft, &stretch->frame,
                (Cuboid){around(((float)i + 0.5f) * stretch->length / (float)count,
                                draft->detail == DETAIL_FAR ? 3 * width : width),
                         heights, centred(width)},
                draft->detail == DETAIL_NEAR ? BOX_UPRIGHTS : BOX_SIDES, FINISH_PALE_WOOD);
    add_rail(draft, stretch, (Interval){heights.high, top}, stretch->thickness);
    add_rail(draft, stretch, (Interval){0.08f, heights.low}, 0.08f);
}

// A merlon stands in the middle of each cell, with half a crenel on either side of it.
static void add_parapet(const Draft *draft, Stretch stretch)
{
    const float coping = 0.07f;
    const float merlon = 0.56f * stretch.length;
    const float sill = stretch.heights.high - CRENEL_DEPTH;
    Random random = {hash_bytes(0, &stretch.frame.origin, sizeof stretch.frame.origin)};
    const float lost = draft->is_ancient ? positive_part(random_between(&random, -0.25f, 0.3f)) : 0;
    const float top = stretch.heights.high + coping / 2 - lost;
    const Frame frame = {stretch.frame.origin, stretch.frame.along, 0};
    const Interval depth = centred(stretch.thickness);
    const Interval wide = centred(stretch.thickness + 2 * TRIM_PROUD);
    const Interval crenel = {merlon, stretch.length};
    box_add(draft, &frame,
            (Cuboid){{0, stretch.length}, {stretch.heights.low, sill - coping}, depth},
            BOX_SIDES | BOX_END, FINISH_MASONRY);
    box_add(draft, &frame, (Cuboid){{0, merlon}, {sill - coping, top}, depth},
            BOX_SIDES | BOX_END | (lost > 0 ? BOX_TOP : 0), FINISH_MASONRY);
    box_add(draft, &frame, (Cuboid){crenel, {sill - coping, sill}, wide},
            draft->detail == DETAIL_NEAR ? BOX_ALL : BOX_SIDES | BOX_TOP | BOX_END,
            FINISH_DRESSED_STONE);
    if (lost > 0)
        return;
    box_add(draft, &frame, (Cuboid){{0, merlon + TRIM_PROUD}, {top, top + coping}, wide},
            draft->detail == DETAIL_NEAR ? BOX_ALL : BOX_SIDES | BOX_TOP | BOX_END,
            FINISH_DRESSED_STONE);
}

static void add_stretch(const Draft *draft, const Stretch *stretch, Material material)
{
    if (material == MATERIAL_STONE)
        add_parapet(draft, *stretch);
    else if (material == MATERIAL_PLASTER)
        add_balusters(draft, stretch);
    else
        add_palings(draft, stretch);
}

static Stretch stretch_towards(const Draft *draft, const Kind *fence, int direction)
{
    const Occupant next = draft_neighbour(draft, direction, 1);
    const float base = draft->piece->position.y;
    Stretch stretch = {.frame = frame_towards(draft, direction),
                       .length = arm_length(direction),
                       .heights = {draft->form->foot - base, fence->height},
                       .thickness = thickness_of(fence)};
    if (is_upright(next.kind))
        stretch.frame.slope =
            clamp((next.height - base) / (2 * stretch.length), -STEEPEST_FENCE, STEEPEST_FENCE);
    return stretch;
}

static void add_post(const Draft *draft, const Frame *frame, float x)
{
    const Kind *kind = draft->piece->kind;
    const bool is_stone = kind->building.material == MATERIAL_STONE;
    const float width = thickness_of(kind) + (is_stone ? 3.0f : 1.0f) * TRIM_PROUD;
    const Interval heights = {draft->form->foot - draft->piece->position.y,
                              kind->height + (is_stone ? 0.14f : 0.06f)};
    box_add(draft, frame, (Cuboid){around(x, width), heights, centred(width)},
            BOX_UPRIGHTS | BOX_TOP, style_of(kind->building.material)->frame);
}

static void add_gate(const Draft *draft)
{
    const Kind *kind = draft->piece->kind;
    const int run = draft->form->runs_north ? NORTH : EAST;
    for (int way = run; way < DIRECTIONS; way += HALF_TURN) {
        const Frame frame = frame_towards(draft, way);
        if (draft_neighbour(draft, way, 1).kind != kind)
            add_post(draft, &frame, 0.5f);
    }
    if (!openings_shows_leaf(draft, run))
        return;
    const Stretch leaf = {.frame = openings_leaf_frame(draft, run, thickness_of(kind)),
                          .length = 0.98f,
                          .heights = {0.08f, kind->height},
                          .thickness = thickness_of(kind)};
    add_stretch(draft, &leaf, kind->building.material);
    beam_add(draft, frame_point(&leaf.frame, 0.05f, 0.25f * kind->height, 0),
             frame_point(&leaf.frame, 0.95f, 0.7f * kind->height, 0), 0.06f, 0.09f,
             FINISH_DARK_WOOD);
}

// There is a post at each corner and end, and at every other cell of a run in wood.
static bool needs_post(const Draft *draft)
{
    const Cell cell = draft->piece->space.cell;
    return !runs_straight(draft->form->rails) ||
           (draft->piece->kind->building.material != MATERIAL_STONE &&
            draft->detail != DETAIL_FAR && (cell.x + cell.z) % 2 == 0);
}

void fences_add(const Draft *draft)
{
    const Kind *own = draft->piece->kind;
    const bool is_fence = own->building.shape == SHAPE_FENCE;
    if (is_fence && own->building.purpose == PURPOSE_DOOR) {
        add_gate(draft);
        return;
    }
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (!has_direction(draft->form->rails, direction) || draft->piece->is_open)
            continue;
        const Kind *fence = is_fence ? own : draft_neighbour(draft, direction, 1).kind;
        if (!fence)
            continue;
        const Stretch stretch = stretch_towards(draft, fence, direction);
        add_stretch(draft, &stretch, fence->building.material);
    }
    const Frame frame = frame_towards(draft, NORTH);
    if (is_fence && needs_post(draft))
        add_post(draft, &frame, 0);
}
