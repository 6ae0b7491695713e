#include "ui/hints.h"

#include "sim/read_player.h"

void hints_draw(const Easel *easel, float right, float top)
{
    Canvas *canvas = easel->canvas;
    const World *world = easel->world;
    const Entity who = easel->player;
    if (!config_video(world->config)->hints)
        return;
    const int hint = hints_current(world, who);
    const float roomy = 1150; // as wide as this, what is under the compass does not reach the side
    const Box box = {16, max_float(150, canvas->width < roomy ? top + 8 : 0), 290, 200};
    if (box.x + box.width > right)
        return;
    if (hint == NO_SECTION) {
        if (hints_are_put_off(world, who))
            canvas_format(canvas, (Pen){FACE_TEXT, rgba(PAPER, 0.7f), 0, true}, box.x, box.y,
                          "%s: hints", easel_key(easel, ACTION_SKIP_HINT).text);
        return;
    }
    Text text = {0};
    for (const char *words = hints_settings(world->config, hint)->text; *words;) {
        const int action = hints_read_words(&words, &text);
        if (action >= 0)
            text_add(&text, easel_key(easel, (Action)action).text);
    }
    text_format(&text, "\n(%s: next hint)", easel_key(easel, ACTION_SKIP_HINT).text);
    const float height =
        canvas_panel(canvas, (Pen){FACE_TEXT, rgba(PAPER, 1), 0, false}, box, text.bytes);
    canvas_box(canvas, (Box){box.x - 3, box.y, 3, height}, rgba(GOLD, 1));
    text_free(&text);
}
