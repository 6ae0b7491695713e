// The canvas's text: glyphs, lines, wrapping, and the panels behind them.
#include "ui/draw/canvas.h"

#include <stdarg.h>
#include <stdio.h>

#include "core/utf8.h"
#include "ui/draw/code_text.h"
#include "ui/draw/key_caps.h"

#define PANEL_PADDING 11.0f
#define LABEL_MARGIN 8.0f
#define LABEL_HEIGHT 22.0f

static Face face_in_use(const Canvas *canvas, Face face)
{
    return canvas->backdrop == BACKDROP_LAB && face <= FACE_BOLD ? FACE_LAB_TEXT + face : face;
}

static const Sprite *next_glyph(Canvas *canvas, Face face, const char **cursor)
{
    const uint32_t character = utf8_next(cursor);
    const Button button = cap_button(character);
    face = face_in_use(canvas, face);
    if (button != NO_BUTTON)
        return cap_glyph(&canvas->fonts, &canvas->atlas, &canvas->theme, face, button);
    const uint32_t code = code_letter(character);
    const uint32_t letter = code ? code : character;
    return fonts_glyph(&canvas->fonts, &canvas->atlas, code ? FACE_MONO : face,
                       letter < ' ' ? ' ' : letter);
}

float canvas_text_width(Canvas *canvas, Face face, const char *text, int length)
{
    int pixels = 0;
    for (const char *cursor = text; *cursor && (length < 0 || cursor < text + length);)
        pixels += next_glyph(canvas, face, &cursor)->advance;
    return (float)pixels / canvas->scale;
}

static uint32_t character_at(const char *text)
{
    return utf8_next(&text);
}

// With a shadow in the pen, it draws only that. A key cap has colours of its own, and needs none.
static void add_glyphs(Canvas *canvas, Pen pen, vec2s pixel, const char *text, int length)
{
    const float opacity = (float)pen.colour.alpha / UINT8_MAX;
    const Typeface *faces = canvas->fonts.faces;
    const int code_drop = faces[face_in_use(canvas, pen.face)].baseline - faces[FACE_MONO].baseline;
    for (const char *cursor = text; *cursor && (length < 0 || cursor < text + length);) {
        const bool is_code = code_letter(character_at(cursor)) != 0;
        const Sprite *glyph = next_glyph(canvas, pen.face, &cursor);
        const bool is_cap = glyph->key.sort == SPRITE_KEY_CAP;
        if (pen.shadow && glyph->key.sort == SPRITE_GLYPH)
            glyph = fonts_halo(&canvas->fonts, &canvas->atlas, (Face)glyph->key.variant,
                               glyph->key.subject);
        const Box texels = box_of_texels(glyph->texels);
        const Colour ink = is_code && !pen.shadow ? themed(canvas, HUE_RUNE, opacity) : pen.colour;
        if (texels.width > 0 && !(is_cap && pen.shadow))
            canvas_pixel_quad(canvas,
                              (Box){pixel.x + (float)glyph->left,
                                    pixel.y + (float)(glyph->top + (is_code ? code_drop : 0)),
                                    texels.width, texels.height},
                              texels, is_cap ? untinted(1, opacity) : ink);
        pixel.x += (float)glyph->advance;
    }
}

void canvas_text(Canvas *canvas, Pen pen, float x, float y, const char *text, int length)
{
    const float shift =
        pen.align > 0 ? pen.align * canvas_text_width(canvas, pen.face, text, length) : 0;
    const vec2s pixel = {{canvas_to_pixel(canvas, x - shift), canvas_to_pixel(canvas, y)}};
    if (pen.shadow && canvas->backdrop != BACKDROP_PARCHMENT) {
        const Pen shadow = {.face = pen.face,
                            .colour = untinted(0, 0.7f * (float)pen.colour.alpha / UINT8_MAX),
                            .shadow = true};
        add_glyphs(canvas, shadow, pixel, text, length);
    }
    pen.shadow = false;
    add_glyphs(canvas, pen, pixel, text, length);
}

void canvas_format(Canvas *canvas, Pen pen, float x, float y, const char *format, ...)
{
    char line[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    canvas_text(canvas, pen, x, y, line, -1);
}

float canvas_line_height(const Canvas *canvas, Face face)
{
    return (float)canvas->fonts.faces[face_in_use(canvas, face)].line_height / canvas->scale;
}

int canvas_fit(Canvas *canvas, Face face, const char *text, float width)
{
    const char *cursor = text;
    const char *after_space = NULL;
    bool follows_cap = false;
    for (float used = 0; *cursor && *cursor != '\n';) {
        const char *start = cursor;
        used += (float)next_glyph(canvas, face, &cursor)->advance / canvas->scale;
        if (used > width && start > text)
            return (int)((after_space ? after_space : start) - text);
        if (*start == ' ' && !follows_cap)
            after_space = cursor;
        follows_cap = cap_button(character_at(start)) != NO_BUTTON;
    }
    return (int)(cursor - text) + (*cursor == '\n');
}

float canvas_paragraph(Canvas *canvas, Pen pen, Box box, const char *text)
{
    const float line_height = canvas_line_height(canvas, pen.face);
    float y = box.y;
    for (int length; *text && (box.height == 0 || y + line_height <= box.y + box.height);
         text += length) {
        length = canvas_fit(canvas, pen.face, text, box.width);
        canvas_text(canvas, pen, box.x + pen.align * box.width, y, text, length);
        y += line_height;
    }
    return y;
}

float canvas_paragraph_height(Canvas *canvas, Face face, float width, const char *text)
{
    int rows = 0;
    for (; *text; rows++)
        text += canvas_fit(canvas, face, text, width);
    return (float)rows * canvas_line_height(canvas, face);
}

static void draw_backing(Canvas *canvas, Box box, float opacity)
{
    if (canvas->backdrop == BACKDROP_LAB)
        canvas_box(canvas, box, themed(canvas, HUE_SHADE, opacity));
    else
        canvas_patch(canvas, PATCH_FLAT, box, themed(canvas, HUE_SHADE, opacity));
}

float canvas_panel(Canvas *canvas, Pen pen, Box box, const char *text)
{
    const float padding = PANEL_PADDING;
    const float line_height = canvas_line_height(canvas, pen.face);
    const float room = box.width - 2 * padding;
    float widest = 0;
    int rows = 0;
    for (const char *rest = text; *rest && (float)(rows + 1) * line_height <= box.height; rows++) {
        const int length = canvas_fit(canvas, pen.face, rest, room);
        widest = max_float(widest, canvas_text_width(canvas, pen.face, rest, length));
        rest += length;
    }
    const Box panel = {box.x + pen.align * (room - widest), box.y, widest + 2 * padding,
                       (float)rows * line_height + 1.5f * padding};
    if (canvas->backdrop == BACKDROP_LAB)
        draw_backing(canvas, panel, 0.72f);
    else
        canvas_card(canvas, panel, (float)pen.colour.alpha / UINT8_MAX);
    pen.align = 0;
    for (int row = 0; row < rows; row++) {
        const int length = canvas_fit(canvas, pen.face, text, room);
        canvas_text(canvas, pen, panel.x + padding,
                    box.y + padding * 0.75f + (float)row * line_height, text, length);
        text += length;
    }
    return panel.height;
}

float canvas_panel_height(Canvas *canvas, Face face, float width, const char *text)
{
    return canvas_paragraph_height(canvas, face, width - 2 * PANEL_PADDING, text) +
           1.5f * PANEL_PADDING;
}

Box canvas_label_box(Canvas *canvas, Pen pen, float x, float y, const char *text)
{
    const float width = canvas_text_width(canvas, pen.face, text, -1);
    return (Box){x - width * pen.align - LABEL_MARGIN, y, width + 2 * LABEL_MARGIN, LABEL_HEIGHT};
}

void canvas_label(Canvas *canvas, Pen pen, float x, float y, const char *text)
{
    if (text[0])
        draw_backing(canvas, canvas_label_box(canvas, pen, x, y, text),
                     0.74f * (float)pen.colour.alpha / UINT8_MAX);
    canvas_text(canvas, pen, x, y + 1, text, -1);
}
