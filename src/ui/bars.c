#include "ui/bars.h"

#define CHIP_WAIT 0.55f
#define CHIP_DRAIN 0.45f  // of the bar, in a second
#define LEAST_BLOW 0.004f // a steady trickle, such as that of running, is no blow

void bar_draw(Canvas *canvas, Box box, uint32_t colour, float share, float opacity)
{
    const float rim = 2;
    canvas_box(canvas, (Box){box.x - rim, box.y - rim, box.width + 2 * rim, box.height + 2 * rim},
               rgba(INK, 0.7f * opacity));
    box.width *= clamp(share, 0, 1);
    canvas_box(canvas, box, rgba(colour, opacity));
    box.height /= 3;
    canvas_box(canvas, box, rgba(PAPER, 0.25f * opacity));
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
        rgba(PAPER, 0.85f * opacity));
}
