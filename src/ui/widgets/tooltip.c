#include "ui/widgets/tooltip.h"

#include "ui/widgets/stat_tags.h"

#define WIDEST 290.0f
#define INSET 13.0f
#define GAP 6.0f

typedef struct Part {
    Face face;
    Hue hue;
    const char *text;
    float leading; // between its rows
} Part;

// Returns where it ends, and widens `widest` to its longest row.
static float lay_part(Canvas *canvas, Part part, Vec2 corner, float *widest, bool draws)
{
    float y = corner.z;
    for (const char *rest = part.text ? part.text : ""; *rest;) {
        const int length = canvas_fit(canvas, part.face, rest, WIDEST);
        *widest = max_float(*widest, canvas_text_width(canvas, part.face, rest, length));
        if (draws)
            canvas_text(canvas, (Pen){.face = part.face, .colour = themed(canvas, part.hue, 1)},
                        corner.x, y, rest, length);
        y += canvas_line_height(canvas, part.face) + part.leading;
        rest += length;
    }
    return y > corner.z ? y + GAP : y;
}

void tooltip_draw(Canvas *canvas, Box beside, Tooltip tooltip)
{
    const Part parts[] = {{FACE_HEADING, HUE_ACCENT, tooltip.title, -GAP},
                          {FACE_SMALL, tooltip.note_hue, tooltip.note, 0},
                          {FACE_TEXT, HUE_TEXT, tooltip.body, 0},
                          {FACE_SMALL, HUE_FADED, tooltip.actions, 4}};
    enum { LAST_OVER_TAGS = 1 };
    const Vec2 tags = stat_tags_size(canvas, WIDEST, &tooltip.stats);
    float width = tags.x;
    float height = tags.z;
    for (int i = 0; i < COUNT_OF(parts); i++)
        height = lay_part(canvas, parts[i], (Vec2){0, height}, &width, false);
    Box card = {.x = beside.x + beside.width + GAP,
                .width = width + 2 * INSET,
                .height = height + 2 * INSET - 2 * GAP + 4};
    if (card.x + card.width > canvas->width - GAP)
        card.x = max_float(beside.x - GAP - card.width, GAP);
    card.y = max_float(min_float(beside.y, canvas->height - card.height - GAP), GAP);
    canvas_shadow(canvas, card);
    canvas_card(canvas, card, 1);
    float y = card.y + INSET - 3;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        y = lay_part(canvas, parts[i], (Vec2){card.x + INSET, y}, &width, true);
        if (i == LAST_OVER_TAGS)
            y += stat_tags_draw(canvas, (Box){card.x + INSET, y, WIDEST, 0}, &tooltip.stats);
    }
}
