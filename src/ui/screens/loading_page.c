#include "ui/screens/loading_page.h"

#include "ui/draw/key_caps.h"
#include "ui/widgets/logo.h"

#define RUNE_PITCH 34.0f

enum { RUNES = 13 };

// The runes light up one by one.
static void draw_progress(Canvas *canvas, Vec2 middle, float share)
{
    for (int i = 0; i < RUNES; i++) {
        const Vec2 at = {middle.x + RUNE_PITCH * ((float)i - (RUNES - 1) / 2.0f), middle.z};
        canvas_styled_symbol(canvas, rune_symbol(i), SYMBOL_FLAT, at, 26,
                             themed(canvas, HUE_TILE, 1));
        canvas_styled_symbol(canvas, rune_symbol(i), SYMBOL_GLOWING, at, 26,
                             themed(canvas, HUE_RUNE, share * RUNES - (float)i));
    }
}

void loading_page_draw(Canvas *canvas, MeterReading reading, bool uses_pad)
{
    const Vec2 middle = {canvas->width / 2, canvas->height * 0.56f};
    canvas_box(canvas, canvas_bounds(canvas), themed(canvas, HUE_SHADE, 1));
    logo_draw(canvas, middle.x, canvas->height * 0.34f, 0.5f);
    draw_progress(canvas, middle, reading.share);
    canvas_text(canvas, (Pen){.colour = themed(canvas, HUE_TEXT, 1), .align = 0.5f}, middle.x,
                middle.z + 34, reading.doing, -1);
    if (reading.can_cancel)
        canvas_format(
            canvas,
            (Pen){.face = FACE_SMALL, .colour = themed(canvas, HUE_FADED, 1), .align = 0.5f},
            middle.x, middle.z + 80, "%s Cancel",
            cap_of(uses_pad ? PAD_BUTTON(B) : SDL_SCANCODE_ESCAPE).text);
}
