#include "ui/widgets/path_line.h"

#include "core/utf8.h"
#include "ui/draw/code_text.h"
#include "ui/widgets/skin.h"

#define SYMBOL_ROOM 26.0f
#define PADDING 9.0f

static Text fitted_path(Canvas *canvas, const char *path, float room)
{
    Text whole = {0};
    Text fitted = {0};
    code_add_path(&whole, path);
    const char *rest = text_string(&whole);
    float width = canvas_text_width(canvas, FACE_SMALL, rest, -1);
    if (width > room)
        code_add(&fitted, "\u2026");
    room -= canvas_text_width(canvas, FACE_SMALL, text_string(&fitted), -1);
    for (; *rest && width > room; utf8_next(&rest))
        width -= canvas_text_width(canvas, FACE_SMALL, rest, 1);
    text_add(&fitted, rest);
    text_free(&whole);
    return fitted;
}

void path_line_draw(Canvas *canvas, Box box, float align, const char *words, const char *path)
{
    const Pen pen = {.face = FACE_SMALL, .colour = themed(canvas, HUE_FADED, 1)};
    const float room = box.width - SYMBOL_ROOM;
    Text code = fitted_path(canvas, path, room - 2 * PADDING);
    const float tag = canvas_text_width(canvas, pen.face, text_string(&code), -1) + 2 * PADDING;
    const float wanted = canvas_text_width(canvas, pen.face, words, -1) + PADDING;
    const float lead = wanted + tag <= room ? wanted : 0;
    const float x = box.x + SYMBOL_ROOM + align * (room - lead - tag);
    canvas_symbol(canvas, SYMBOL_BOOK, (Vec2){x - SYMBOL_ROOM + 9, box_middle(box).z}, 17,
                  themed(canvas, HUE_ACCENT, 1));
    if (lead > 0)
        skin_write(canvas, pen, (Box){x, box.y, lead, box.height}, words);
    canvas_patch(canvas, PATCH_FLAT, (Box){x + lead, box.y, tag, box.height},
                 themed(canvas, HUE_DIM, 0.2f));
    skin_write(canvas, pen, (Box){x + lead + PADDING, box.y, tag, box.height}, text_string(&code));
    text_free(&code);
}
