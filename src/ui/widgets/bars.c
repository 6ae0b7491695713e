#include "ui/widgets/bars.h"

#define LEAST_FRAMED 12.0f // a thinner bar has no stone round it
#define CHIP_WAIT 0.55f
#define CHIP_DRAIN 0.45f  // of the bar, in a second
#define LEAST_BLOW 0.004f // a steady trickle, such as that of running, is no blow

void bar_draw(Canvas *canvas, Box box, Hue colour, float share, float opacity)
{
    const bool is_framed = box.height >= LEAST_FRAMED;
    if (is_framed)
        canvas_patch(canvas, PATCH_SLAB, box_inset(box, -4), untinted(1, opacity));
    canvas_box(canvas, box_inset(box, is_framed ? -1 : -2),
               themed(canvas, HUE_SHADE, 0.85f * opacity));
    box.width *= clamp(share, 0, 1);
    canvas_patch(canvas, PATCH_GLOSS, box, themed(canvas, colour, opacity));
}

void bar_draw_chip(Canvas *canvas, Box box, Chip *chip, float share, float seconds, float opacity)
{
    share = clamp(share, 0, 1);
    chip->wait =
        chip->last - share > LEAST_BLOW + 0.1f * seconds ? CHIP_WAIT : chip->wait - seconds;
    chip->share = max_float(chip->share - (chip->wait > 0 ? 0 : CHIP_DRAIN * seconds), share);
    chip->last = share;
    canvas_box(
        canvas,
        (Box){box.x + box.width * share, box.y, box.width * (chip->share - share), box.height},
        themed(canvas, HUE_TEXT, 0.85f * opacity));
}
