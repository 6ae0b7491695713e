#include "ui/hud/prompt_card.h"

#define TOP 0.71f // as a share of the window's height
#define WIDEST 560.0f
#define SIDE 12.0f
#define PADDING 4.0f
#define GAP 10.0f // between a name and its state
#define LEADING 2.0f

static const struct {
    Face face;
    Hue colour;
} styles[PROMPT_PART_COUNT] = {
    [PROMPT_NAME] = {FACE_BOLD, HUE_TEXT},     [PROMPT_STATE] = {FACE_SMALL, HUE_TEXT},
    [PROMPT_REMARKS] = {FACE_SMALL, HUE_RUNE}, [PROMPT_LORE] = {FACE_TEXT, HUE_RUNE},
    [PROMPT_ACTION] = {FACE_BOLD, HUE_ACCENT}, [PROMPT_OBJECTION] = {FACE_SMALL, HUE_FADED},
    [PROMPT_ADVICE] = {FACE_SMALL, HUE_FADED}, [PROMPT_PLAN] = {FACE_BOLD, HUE_ACCENT},
    [PROMPT_TERMS] = {FACE_SMALL, HUE_TEXT},   [PROMPT_FAULT] = {FACE_BOLD, HUE_ALERT},
};

// A run of text, placed from the middle of the card's top.
typedef struct Run {
    const char *text;
    int length;
    PromptPart part;
    Vec2 corner;
} Run;

typedef struct CardLayout {
    ARRAY(Run) runs;
    float width, height;
} CardLayout;

static void add_rows(Canvas *canvas, CardLayout *layout, PromptPart part, const char *text,
                     float room)
{
    const Face face = styles[part].face;
    for (int taken; *text; text += taken) {
        taken = canvas_fit(canvas, face, text, room);
        const int length = taken - (text[taken - 1] == '\n');
        const float width = canvas_text_width(canvas, face, text, length);
        ARRAY_PUSH(layout->runs, ((Run){text, length, part, {-width / 2, layout->height}}));
        layout->width = max_float(layout->width, width);
        layout->height += canvas_line_height(canvas, face) + LEADING;
    }
}

// False if there is no name of one row, or no room beside it.
static bool add_beside_name(Canvas *canvas, CardLayout *layout, const char *state, float room)
{
    if (layout->runs.count != 1 || !state[0])
        return false;
    const float added = GAP + canvas_text_width(canvas, styles[PROMPT_STATE].face, state, -1);
    if (layout->width + added > room)
        return false;
    const Typeface *faces = canvas->fonts.faces;
    const int drop =
        faces[styles[PROMPT_NAME].face].baseline - faces[styles[PROMPT_STATE].face].baseline;
    const Vec2 corner = {(layout->width - added) / 2 + GAP, (float)drop / canvas->scale};
    layout->runs.items[0].corner.x -= added / 2;
    layout->width += added;
    ARRAY_PUSH(layout->runs, ((Run){state, -1, PROMPT_STATE, corner}));
    return true;
}

void prompt_card_draw(const PromptCard *card, Canvas *canvas, float floor)
{
    const float room = min_float(WIDEST, canvas->width - 4 * SIDE);
    CardLayout layout = {0};
    for (PromptPart part = 0; part < PROMPT_PART_COUNT; part++) {
        const char *text = text_string(&card->parts[part]);
        if (part != PROMPT_STATE || !add_beside_name(canvas, &layout, text, room))
            add_rows(canvas, &layout, part, text, room);
    }
    const float height = layout.height - LEADING + 2 * PADDING;
    const Box box = {(canvas->width - layout.width) / 2 - SIDE,
                     min_float(TOP * canvas->height, floor - height), layout.width + 2 * SIDE,
                     height};
    if (layout.runs.count > 0)
        canvas_patch(canvas, PATCH_FLAT, box, themed(canvas, HUE_SHADE, 0.76f));
    ARRAY_EACH (const Run, run, layout.runs)
        canvas_text(canvas,
                    (Pen){.face = styles[run->part].face,
                          .colour = themed(canvas, styles[run->part].colour, 1)},
                    canvas->width / 2 + run->corner.x, box.y + PADDING + run->corner.z, run->text,
                    run->length);
    ARRAY_FREE(layout.runs);
}

void prompt_card_free(PromptCard *card)
{
    for (PromptPart part = 0; part < PROMPT_PART_COUNT; part++)
        text_free(&card->parts[part]);
}
