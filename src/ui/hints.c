#include "ui/hints.h"

#include "platform/buttons.h"
#include "sim/read_player.h"

void hints_draw(const Easel *easel)
{
    Canvas *canvas = easel->canvas;
    const World *world = easel->world;
    const Entity who = easel->player;
    if (!config_video(world->config)->hints)
        return;
    const int hint = hints_current(world, who);
    const Box box = {16, 150, 290, 200};
    if (hint == NO_SECTION) {
        if (hints_are_put_off(world, who))
            canvas_format(canvas, (Pen){FACE_TEXT, rgba(PAPER, 0.7f), 0, true}, box.x, box.y,
                          "%s: hints", easel_key(easel, ACTION_SKIP_HINT).text);
        return;
    }
    Text text = {0};
    hints_print(world->config, hint, easel->uses_pad ? button_prompt_on_pad : button_prompt, &text);
    text_format(&text, "\n(%s: next hint)", easel_key(easel, ACTION_SKIP_HINT).text);
    const float height =
        canvas_panel(canvas, (Pen){FACE_TEXT, rgba(PAPER, 1), 0, false}, box, text.bytes);
    canvas_box(canvas, (Box){box.x - 3, box.y, 3, height}, rgba(GOLD, 1));
    text_free(&text);
}
