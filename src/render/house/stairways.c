#include "render/house/stairways.h"

#include "render/house/boxes.h"

#define TREAD_THICKNESS 0.06f
#define STRINGER_WIDTH 0.08f
#define RUNG_SPACING 0.3f

enum { STEPS_PER_CELL = 4 };

// From the foot of the flight.
static Frame flight_frame(const Draft *draft)
{
    Frame frame = frame_towards(draft, 2 * side_faced(draft->piece->yaw));
    frame.origin = frame_point(&frame, -0.5f, draft->form->foot - frame.origin.y, 0);
    return frame;
}

static void add_legs(const Draft *draft, Finish finish)
{
    Blocks legs = {0};
    stairs_add_legs(draft->survey, draft->piece, draft->form, &legs);
    ARRAY_EACH (const Block, leg, legs)
        box_add(
            draft, &(Frame){at_height(leg->centre, 0), leg->axis, 0},
            (Cuboid){centred(2 * leg->half.x), {leg->bottom, leg->top}, centred(2 * leg->half.z)},
            BOX_UPRIGHTS, finish);
    ARRAY_FREE(legs);
}

// The ramp that the feet meet passes through the middle of each tread.
void stairways_add_flight(const Draft *draft)
{
    const Kind *kind = draft->piece->kind;
    const Style *style = style_of(kind->building.material);
    const bool is_stone = kind->building.material == MATERIAL_STONE;
    const Frame frame = flight_frame(draft);
    const int steps = STEPS_PER_CELL * cells_taken(kind);
    const float going = 1.0f / STEPS_PER_CELL;
    const float height = draft->form->head - draft->form->foot;
    const float rise = height / (float)steps;
    const Interval width = centred(is_stone ? 1 : 1 - 2 * STRINGER_WIDTH);
    for (int step = 0; step < steps; step++) {
        const Interval length = {going * (float)step, going * (float)(step + 1)};
        const float top = rise * ((float)step + 0.6f);
        box_add(draft, &frame, (Cuboid){length, {top - TREAD_THICKNESS, top}, width},
                BOX_TOP | BOX_START | (is_stone ? BOX_SIDES : 0), style->tread);
        box_add(draft, &frame, (Cuboid){length, {top - rise, top - TREAD_THICKNESS}, width},
                BOX_START | (is_stone ? BOX_SIDES : 0), is_stone ? FINISH_MASONRY : FINISH_WOOD);
    }
    const Frame ramp = {frame.origin, frame.along, rise / going};
    const Interval whole = {0, going * (float)steps};
    const Cuboid body = {whole, {-STAIR_THICKNESS, -0.4f * rise}, centred(0.98f)};
    box_add(draft, &ramp, body, BOX_BOTTOM | BOX_ENDS, is_stone ? style->frame : FINISH_WOOD);
    box_add(draft, &frame,
            (Cuboid){whole, {height - 0.4f * rise - 0.01f, height - 0.4f * rise}, width}, BOX_END,
            style->tread);
    for (int side = -1; side <= 1; side += 2)
        box_add(draft, &ramp,
                (Cuboid){whole,
                         {-STAIR_THICKNESS, is_stone ? -0.1f * rise : 0.65f * rise},
                         around((0.495f - STRINGER_WIDTH / 2) * (float)side, STRINGER_WIDTH)},
                is_stone ? BOX_SIDES : BOX_ALL, is_stone ? FINISH_MASONRY : style->frame);
    add_legs(draft, style->frame);
}

void stairways_add_ladder(const Draft *draft)
{
    const float upright = 0.07f;
    const Block box = piece_box(draft->piece, draft->form);
    const Frame frame = {at_height(box.centre, box.bottom), box.axis, 0};
    const float height = box.top - box.bottom;
    for (int side = -1; side <= 1; side += 2)
        box_add(draft, &frame,
                (Cuboid){centred(2 * box.half.x),
                         {0, height},
                         around((box.half.z - upright / 2) * (float)side, upright)},
                BOX_UPRIGHTS | BOX_TOP, FINISH_WOOD);
    for (int rung = 0; (float)rung < height / RUNG_SPACING - 0.5f; rung++)
        box_add(draft, &frame,
                (Cuboid){centred(0.05f), around(((float)rung + 0.5f) * RUNG_SPACING, 0.05f),
                         centred(2 * (box.half.z - upright))},
                draft->detail == DETAIL_NEAR ? BOX_ENDS | BOX_TOP | BOX_BOTTOM : BOX_ENDS,
                FINISH_PALE_WOOD);
}
