#include "ui/hud/hints.h"

#include <stdio.h>

#include "sim/read_player.h"
#include "ui/draw/quad_cache.h"
#include "ui/widgets/skin.h"

#define MARGIN 8.0f
#define WIDEST 304.0f
#define INSET 14.0f
#define MIDDLE_WIDTH 640.0f // of what may hang under the compass

static bool is_about_fighting(const HintSettings *hint)
{
    static const char *const fights[] = {"attacked",  "keeper_fights", "assaulted",
                                         "smothered", "beacon_burns",  NULL};
    for (int i = 0; i < hint->when.count; i++)
        if (name_index(fights, hint->when.entries[i].name) >= 0)
            return true;
    return false;
}

static float last_row_width(Canvas *canvas, const char *text, float width)
{
    for (int length; text[length = canvas_fit(canvas, FACE_SMALL, text, width)];)
        text += length;
    return canvas_text_width(canvas, FACE_SMALL, text, -1);
}

// The key shares the last row, if there is room.
// Returns where it ends.
static float draw_scrap(Canvas *canvas, float top, const char *text, const char *key)
{
    const float line = canvas_line_height(canvas, FACE_SMALL);
    const Box words = {MARGIN + INSET, top + INSET - 3, WIDEST - 2 * INSET, 0};
    const bool shares = last_row_width(canvas, text, words.width) + INSET +
                            canvas_text_width(canvas, FACE_SMALL, key, -1) <
                        words.width;
    const float height =
        canvas_paragraph_height(canvas, FACE_SMALL, words.width, text) + (shares ? 0 : line);
    skin_begin_sheet(canvas, (Box){MARGIN, top, WIDEST, height + 2 * INSET - 4});
    canvas_paragraph(canvas, (Pen){.face = FACE_SMALL, .colour = themed(canvas, HUE_TEXT, 1)},
                     words, text);
    canvas_text(canvas,
                (Pen){.face = FACE_SMALL, .colour = themed(canvas, HUE_FADED, 1), .align = 1},
                words.x + words.width, words.y + height - line + 1, key, -1);
    skin_end_sheet(canvas);
    return top + height + 2 * INSET;
}

float hints_draw(const UiContext *ui, float foot, bool is_fighting)
{
    Canvas *canvas = ui->canvas;
    const World *world = ui->world;
    if (!config_video(world->config)->hints)
        return 0;
    const int hint = hints_current(world, ui->player);
    const float top = (canvas->width - MIDDLE_WIDTH) / 2 < MARGIN + WIDEST ? foot : MARGIN;
    char key[2 * NAME_SIZE];
    snprintf(key, sizeof key, "%s %s", ui_key(ui, ACTION_SKIP_HINT).text,
             hint == NO_SECTION ? "Hints" : "Next");
    if (hint == NO_SECTION) {
        if (!is_fighting && hints_are_put_off(world, ui->player))
            canvas_label(canvas, (Pen){.face = FACE_SMALL, .colour = themed(canvas, HUE_TEXT, 1)},
                         MARGIN + INSET, MARGIN + 4, key);
        return 0;
    }
    const HintSettings *settings = hints_settings(world->config, hint);
    if (is_fighting && !is_about_fighting(settings))
        return 0;
    Text text = {0};
    for (const char *words = settings->text; *words;) {
        const int action = hints_read_words(&words, &text);
        if (action >= 0)
            text_add(&text, ui_key(ui, (Action)action).text);
    }
    const int first = canvas->vertices.count;
    const float end = draw_scrap(canvas, top, text_string(&text), key);
    quad_cache_flatten(canvas, first, CACHED_HINT);
    text_free(&text);
    return end;
}
