#include "app/window/subtitle.h"

#include <string.h>

#include "sim/read_player.h"

#define BRAIN_MARK "{brain}"
#define WIDEST 760.0f
#define PADDING 9.0f
#define FADE_TIME 0.4f

static void print_words(const char *words, const Easel *easel, const char *brain_file, Text *text)
{
    while (*words) {
        if (brain_file && string_starts_with(words, BRAIN_MARK)) {
            text_add(text, brain_file);
            words += strlen(BRAIN_MARK);
            continue;
        }
        const int action = hints_read_words(&words, text);
        if (action >= 0)
            text_add(text, easel_key(easel, (Action)action).text);
    }
}

static int count_rows(Canvas *canvas, const char *text, float width)
{
    int rows = 0;
    for (; *text; rows++)
        text += canvas_fit(canvas, FACE_BOLD, text, width);
    return rows;
}

// A band that is darkest in the middle, and so has no sides.
static void draw_band(Canvas *canvas, Box box, float opacity)
{
    const Colour dark = rgba(INK, 0.66f * opacity);
    const float edge = box.width / 5;
    canvas_fade(canvas, (Box){box.x - edge / 2, box.y, edge, box.height}, rgba(INK, 0), dark);
    canvas_box(canvas, (Box){box.x + edge / 2, box.y, box.width - edge, box.height}, dark);
    canvas_fade(canvas, (Box){box.x + box.width - edge / 2, box.y, edge, box.height}, dark,
                rgba(INK, 0));
}

void subtitle_draw(const Subtitle *subtitle, const Easel *easel, Box room, const char *brain_file)
{
    Canvas *canvas = easel->canvas;
    if (!subtitle->words[0])
        return;
    Text text = {0};
    print_words(subtitle->words, easel, brain_file, &text);
    const char *rest = text_string(&text);
    const float opacity = min_float(subtitle->age / FADE_TIME, 1);
    const float width = min_float(min_float(WIDEST, room.width - 4 * PADDING),
                                  canvas_text_width(canvas, FACE_BOLD, rest, -1) + 2);
    const float pitch = canvas_line_height(canvas, FACE_BOLD) + 2;
    const float height = pitch * (float)count_rows(canvas, rest, width) + 2 * PADDING;
    const float middle = room.x + room.width / 2;
    const Pen pen = {
        .face = FACE_BOLD, .colour = rgba(PAPER, opacity), .align = 0.5f, .shadow = true};
    float y = room.y + room.height - height;
    draw_band(canvas, (Box){middle - width / 2, y, width, height}, opacity);
    for (y += PADDING; *rest; y += pitch) {
        const int length = canvas_fit(canvas, FACE_BOLD, rest, width);
        canvas_text(canvas, pen, middle, y, rest, length);
        rest += length;
    }
    text_free(&text);
}
