#include "ui/captions.h"

#include "ui/icons.h"

void captions_draw(Canvas *canvas, const View *view, const Caption captions[MOST_CAPTIONS])
{
    Box box = {canvas->width - 216, canvas->height / 2, 200, 26};
    for (const Caption *caption = captions; caption < captions + MOST_CAPTIONS; caption++) {
        if (caption->seconds_left <= 0)
            continue;
        const float bearing =
            yaw_of(vec2_sub(flat(caption->position), flat(view->eye))) - view->yaw;
        canvas_box(canvas, box, rgba(INK, 0.72f * min_float(caption->seconds_left, 1)));
        canvas_pointer(canvas, (Vec2){box.x + 16, box.y + box.height / 2}, bearing, 9,
                       rgba(GOLD, caption->seconds_left));
        canvas_text(canvas, (Pen){FACE_TEXT, rgba(PAPER, caption->seconds_left), 0, false},
                    box.x + 34, box.y + 4, title_of(caption->name).text, -1);
        box.y += box.height + 2;
    }
}
