#include "render/house/gables.h"

#include "render/house/sides.h"
#include "render/house/walling.h"

#define SUNK (ROOF_THICKNESS / 2) // the top of a gable, into the roof
#define STUD_WIDTH 0.12f
#define CHIMNEY_HEIGHT 1.25f
#define CHIMNEY_WIDTH 0.62f

// Part of one face of a gable, up to the slope. `depth` is to the right of its frame.
static void add_face(const Draft *draft, const Frame *slope, Interval length, float depth,
                     Finish finish)
{
    const vec3s from = frame_point(slope, length.low, 0, depth);
    const vec3s to = frame_point(slope, length.high, 0, depth);
    const float foot = draft->form->foot;
    const Polygon face =
        polygon_quad(at_height(flat(from), foot - 1), at_height(flat(to), foot - 1), to, from);
    finish_cover(draft, polygon_strip(&face, GLMS_YUP, (Interval){foot, FLT_MAX}),
                 glms_vec3_scale(frame_right(slope), depth), finish);
}

static void add_arm(const Draft *draft, const Kind *beneath, Material material, int direction)
{
    const Form *form = draft->form;
    const Cell step = direction_step(direction);
    const float middle = form->heights[1][1] - SUNK;
    const float end = form->heights[1 + step.z][1 + step.x] - SUNK;
    const float length = arm_length(direction);
    const float half = thickness_of(beneath) / 2;
    Frame slope = frame_towards(draft, direction);
    slope.origin.y = middle;
    slope.slope = (end - middle) / length;
    if (max_float(middle, end) <= form->foot + ROOF_THICKNESS && draft->detail == DETAIL_FAR)
        return;
    for (int side = -1; side <= 1; side += 2) {
        // Under an eave, the outer face would come through the roof.
        const Cell aside = direction_step(direction + 2 * side);
        const float fall = form->heights[1][1] - form->heights[1 + aside.z][1 + aside.x];
        Frame lowered = slope;
        lowered.origin.y -= 2 * half * fall;
        add_face(draft, &lowered, (Interval){0, length}, half * (float)side,
                 style_of(material)->wall);
        if (material == MATERIAL_PLASTER && draft->detail != DETAIL_FAR)
            add_face(draft, &lowered, (Interval){length - STUD_WIDTH / 2, length},
                     (half + TRIM_PROUD / 2) * (float)side, FINISH_DARK_WOOD);
    }
    if (!is_bearer(draft_neighbour(draft, direction, 1).kind))
        box_add(draft, &slope, (Cuboid){{0, length}, {form->foot - end, 0}, {-half, half}}, BOX_END,
                style_of(material)->frame);
}

// The hearth whose chimney comes out through a roof's space, or nobody.
static Entity hearth_under(const World *world, Space roof)
{
    CLAIMS_EACH (claim, world->fixtures, roof.cell) {
        const Kind *kind = kind_of(world, claim->entity);
        if (claim->slot == CELL_SLOT_STANDING && claim->level <= roof.level &&
            kind->building.purpose == PURPOSE_FIRE && kind->height > DOORWAY_HEIGHT)
            return claim->entity;
    }
    return NOBODY;
}

// In the hearth's own room its flue is seen, as it is above anyone's head.
static void add_chimney(const Draft *draft, Entity hearth)
{
    const World *world = draft->survey->world;
    const PlacedPiece placed = placed_of(world, hearth);
    const Block box = piece_box(&placed, form_of(world, hearth));
    const Draft outside = draft_on_level(draft, LEVELS);
    const float roof = draft->form->heights[1][1];
    const float bottom = -ROOF_PITCH * CHIMNEY_WIDTH;
    const Frame frame = {at_height(box.centre, roof), box.axis, 0};
    const Interval stack = centred(CHIMNEY_WIDTH);
    const Interval cap = centred(CHIMNEY_WIDTH + 0.14f);
    const Interval flue = centred(CHIMNEY_WIDTH - 0.2f);
    if (placed.space.level == draft->piece->space.level)
        box_add(draft, &frame, (Cuboid){stack, {box.top - roof, bottom}, stack}, BOX_UPRIGHTS,
                FINISH_MASONRY);
    box_add(draft, &frame,
            (Cuboid){centred(CHIMNEY_WIDTH + 0.02f),
                     {bottom, -ROOF_THICKNESS},
                     centred(CHIMNEY_WIDTH + 0.02f)},
            BOX_BOTTOM, FINISH_DRESSED_STONE);
    box_add(&outside, &frame, (Cuboid){stack, {bottom, CHIMNEY_HEIGHT}, stack}, BOX_UPRIGHTS,
            FINISH_MASONRY);
    box_add(&outside, &frame, (Cuboid){cap, around(CHIMNEY_HEIGHT, 0.14f), cap}, BOX_ALL,
            FINISH_DRESSED_STONE);
    box_add(&outside, &frame, (Cuboid){flue, around(CHIMNEY_HEIGHT, 0.3f), flue},
            BOX_UPRIGHTS | BOX_TOP, FINISH_IRON);
}

// A gable is the wall's, and has its colour.
void gables_add(const Draft *draft)
{
    const Space space = draft->piece->space;
    const Kind *beneath = survey_standing(draft->survey, space);
    const Entity hearth = hearth_under(draft->survey->world, space);
    if (hearth.id)
        add_chimney(draft, hearth);
    if (!is_bearer(beneath))
        return;
    const Material material = walling_material(draft->survey, space);
    PlacedPiece wall = *draft->piece;
    Draft gable = *draft;
    wall.kind = beneath;
    gable.piece = &wall;
    const unsigned arms = draft->form->arms;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (has_direction(arms, direction))
            add_arm(&gable, beneath, material, direction);
    const Frame frame = frame_towards(draft, NORTH);
    const Interval hub = centred(thickness_of(beneath) + 2 * TRIM_PROUD);
    const float top = draft->form->heights[1][1] - ROOF_THICKNESS - frame.origin.y;
    if (top > TRIM_PROUD && (arms == 0 || !runs_straight(arms)))
        box_add(&gable, &frame, (Cuboid){hub, {0, top + RAIL_THICKNESS / 2}, hub}, BOX_UPRIGHTS,
                style_of(material)->frame);
}
