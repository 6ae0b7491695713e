#include "ui/hints.h"

#include "sim/read_player.h"
#include "ui/skin.h"

#define BELOW_NOTICES 120.0f
#define INSET 17.0f

void hints_draw(const Easel *easel, float right, float top)
{
    Canvas *canvas = easel->canvas;
    const World *world = easel->world;
    const Entity who = easel->player;
    if (!config_video(world->config)->hints)
        return;
    const int hint = hints_current(world, who);
    const float roomy = 1150; // as wide as this, what is under the compass does not reach the side
    const Box box = {
        .x = 12, .y = max_float(BELOW_NOTICES, canvas->width < roomy ? top + 8 : 0), .width = 290};
    if (box.x + box.width > right)
        return;
    if (hint == NO_SECTION) {
        if (hints_are_put_off(world, who))
            canvas_format(canvas, (Pen){FACE_TEXT, themed(canvas, HUE_TEXT, 0.8f), 0, true}, box.x,
                          box.y, "%s Hints", easel_key(easel, ACTION_SKIP_HINT).text);
        return;
    }
    Text text = {0};
    for (const char *words = hints_settings(world->config, hint)->text; *words;) {
        const int action = hints_read_words(&words, &text);
        if (action >= 0)
            text_add(&text, easel_key(easel, (Action)action).text);
    }
    const Box words = {box.x + INSET, box.y + INSET - 2, box.width - 2 * INSET, 0};
    const float height =
        canvas_paragraph_height(canvas, FACE_TEXT, words.width, text_string(&text));
    skin_begin_sheet(canvas, (Box){box.x, box.y, box.width, height + 2 * INSET + 18});
    canvas_paragraph(canvas, (Pen){.colour = themed(canvas, HUE_TEXT, 1)}, words,
                     text_string(&text));
    canvas_format(canvas, (Pen){FACE_SMALL, themed(canvas, HUE_FADED, 1), 1, false},
                  words.x + words.width, words.y + height + 4, "%s Next",
                  easel_key(easel, ACTION_SKIP_HINT).text);
    skin_end_sheet(canvas);
    text_free(&text);
}
