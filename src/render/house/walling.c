#include "render/house/walling.h"

#define STUD_WIDTH 0.12f
#define SILL_BEAM_HEIGHT 0.16f

enum { WIDEST_OPENING = 5 };

// Timber on both faces of a wall. Its edges are too thin to be seen from far.
static void add_trim(const Draft *draft, const Frame *frame, const Walling *walling, Cuboid trim,
                     unsigned edges)
{
    trim.x = (Interval){max_float(trim.x.low, walling->length.low),
                        min_float(trim.x.high, walling->length.high)};
    trim.y = (Interval){max_float(trim.y.low, walling->heights.low),
                        min_float(trim.y.high, walling->heights.high)};
    box_add(draft, frame, trim,
            (walling->faces & BOX_SIDES) | (draft->detail == DETAIL_NEAR ? edges : 0),
            FINISH_DARK_WOOD);
}

// Studs stand on the edges of cells, half in each.
static void add_studs(const Draft *draft, const Frame *frame, const Walling *walling)
{
    const Interval depth = centred(walling->thickness + TRIM_PROUD);
    const float edge = frame->along.x != 0 && frame->along.z != 0 ? ROOT_TWO / 2 : 0.5f;
    const Interval heights = {0, INFINITY};
    if (draft->detail != DETAIL_FAR) {
        add_trim(draft, frame, walling, (Cuboid){around(-edge, STUD_WIDTH), heights, depth},
                 BOX_END);
        add_trim(draft, frame, walling, (Cuboid){around(edge, STUD_WIDTH), heights, depth},
                 BOX_START);
    }
    add_trim(draft, frame, walling,
             (Cuboid){centred(INFINITY),
                      {SILL_HEIGHT - STUD_WIDTH, SILL_HEIGHT},
                      centred(walling->thickness + 1.5f * TRIM_PROUD)},
             BOX_TOP | BOX_BOTTOM);
}

static void add_framing(const Draft *draft, const Frame *frame, const Walling *walling)
{
    const Interval depth = centred(walling->thickness + 2 * TRIM_PROUD);
    const float head = draft->form->head - draft->piece->position.y;
    if (walling->material == MATERIAL_PLASTER)
        add_studs(draft, frame, walling);
    if (draft->detail == DETAIL_FAR)
        return;
    add_trim(draft, frame, walling, (Cuboid){centred(INFINITY), {0, SILL_BEAM_HEIGHT}, depth},
             BOX_TOP);
    add_trim(draft, frame, walling, (Cuboid){centred(INFINITY), {head - PLATE_HEIGHT, head}, depth},
             BOX_BOTTOM);
}

void walling_add(const Draft *draft, const Frame *frame, Walling walling)
{
    const Style *style = style_of(walling.material);
    const Interval depth = centred(walling.thickness);
    const Interval heights = walling.heights;
    const Cuboid footing = {walling.length, {heights.low, min_float(heights.high, 0)}, depth};
    const Cuboid wall = {walling.length, {max_float(heights.low, 0), heights.high}, depth};
    const bool is_stone = walling.material == MATERIAL_STONE;
    box_add(draft, frame, footing, walling.faces & BOX_UPRIGHTS, FINISH_MASONRY);
    box_add(draft, frame, wall, walling.faces & BOX_UPRIGHTS, style->wall);
    const Draft top = walling_top(draft);
    box_add(&top, frame,
            (Cuboid){wall.x, heights, centred(walling.thickness + (is_stone ? 0 : 2 * TRIM_PROUD))},
            walling.faces & (BOX_TOP | BOX_BOTTOM), style->frame);
    if (!is_stone && walling.faces & BOX_SIDES)
        add_framing(draft, frame, &walling);
}

Material walling_material(const Survey *survey, Space space)
{
    const Kind *own = survey_standing(survey, space);
    if (!is_walling(own) || is_plain_wall(own))
        return own ? own->building.material : MATERIAL_NONE;
    unsigned ended = 0;
    for (int steps = 1; steps <= WIDEST_OPENING; steps++)
        for (int side = 0; side < SIDES; side++) {
            const Kind *kind = survey_standing(
                survey, (Space){cell_to_side(space.cell, side, steps), space.level});
            ended |= (unsigned)!is_walling(kind) << side;
            if (!(ended >> side & 1U) && is_plain_wall(kind))
                return kind->building.material;
        }
    return own->building.material;
}
