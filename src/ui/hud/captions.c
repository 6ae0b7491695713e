#include "ui/hud/captions.h"

#include <string.h>

#include "ui/words/titles.h"

// A sound's name is whose it is, and then what it is.
static Title words_for(const char *name)
{
    static const char *const endings[][2] = {{"hurt", "is hurt"},
                                             {"windup", "winds up"},
                                             {"step", "treads"},
                                             {"death", "dies"},
                                             {"crumble", "crumbles"}};
    Title title = heading_of(name);
    char *last = strrchr(title.text, ' ');
    for (int i = 0; last && i < COUNT_OF(endings); i++)
        if (strcmp(last + 1, endings[i][0]) == 0)
            string_copy(last + 1, sizeof title.text - (size_t)(last + 1 - title.text),
                        endings[i][1]);
    return title;
}

void captions_draw(Canvas *canvas, const View *view, const Caption captions[MOST_CAPTIONS])
{
    Box box = {.y = canvas->height / 2, .height = 26};
    for (const Caption *caption = captions; caption < captions + MOST_CAPTIONS; caption++) {
        if (caption->seconds_left <= 0)
            continue;
        const float bearing =
            yaw_of(vec2_sub(flat(caption->position), flat(view->eye))) - view->yaw;
        const Title words = words_for(caption->name);
        box.width = canvas_text_width(canvas, FACE_SMALL, words.text, -1) + 34;
        box.x = canvas->width - 16 - box.width;
        canvas_patch(canvas, PATCH_FLAT, box,
                     themed(canvas, HUE_SHADE, 0.74f * min_float(caption->seconds_left, 1)));
        canvas_arrow(canvas, (Vec2){box.x + box.width - 13, box.y + box.height / 2}, bearing, 12,
                     themed(canvas, HUE_ACCENT, caption->seconds_left));
        canvas_text(
            canvas,
            (Pen){.face = FACE_SMALL, .colour = themed(canvas, HUE_TEXT, caption->seconds_left)},
            box.x + 8, box.y + 4, words.text, -1);
        box.y += box.height + 2;
    }
}
