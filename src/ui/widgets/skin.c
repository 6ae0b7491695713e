#include "ui/widgets/skin.h"

#define RUNE_PITCH 15.0f

static bool is_plain(const Canvas *canvas)
{
    return canvas->backdrop == BACKDROP_LAB;
}

static bool is_inked(const Canvas *canvas)
{
    return canvas->backdrop == BACKDROP_PARCHMENT;
}

// One board is painted, and each row shows another part of it, in another light.
static void draw_boards(Canvas *canvas, Box box)
{
    static const float lights[] = {1, 0.86f, 0.95f, 0.8f, 0.92f};
    const Box texels = box_of_texels(canvas_patch_sprite(canvas, PATCH_BOARD)->texels);
    const int count = max_int((int)lrintf(box.height / patch_shape(PATCH_BOARD).height), 1);
    const float pitch = box.height / (float)count;
    canvas_box(canvas, box, themed(canvas, HUE_SHADE, 1));
    for (int i = 0; i < count; i++) {
        const float width = 0.7f * texels.width;
        const float left = texels.x + 1 + (texels.width - width - 2) * (float)(i * 3 % 7) / 6;
        canvas_image(
            canvas, (Box){box.x, box.y + pitch * (float)i, box.width, pitch},
            (Box){i % 2 ? left + width : left, texels.y, i % 2 ? -width : width, texels.height},
            untinted(lights[i % COUNT_OF(lights)], 1));
    }
}

void skin_panel(Canvas *canvas, Box box)
{
    canvas_shadow(canvas, box);
    draw_boards(canvas, box_inset(box, FRAME_BEAM - 2));
    canvas_patch(canvas, PATCH_FRAME, box, untinted(1, 1));
}

void skin_begin_sheet(Canvas *canvas, Box box)
{
    canvas_patch(canvas, PATCH_PARCHMENT, box, untinted(1, 1));
    canvas->backdrop = BACKDROP_PARCHMENT;
}

void skin_end_sheet(Canvas *canvas)
{
    canvas->backdrop = BACKDROP_DARK;
}

static void draw_rune(Canvas *canvas, int number, Vec2 middle, float size, Colour colour)
{
    canvas_styled_symbol(canvas, rune_symbol(number),
                         is_inked(canvas) ? SYMBOL_FLAT : SYMBOL_GLOWING, middle, size, colour);
}

void skin_plaque(Canvas *canvas, Face face, Vec2 middle, const char *title)
{
    const float height = canvas_line_height(canvas, face) + 12;
    const float width = canvas_text_width(canvas, face, title, -1) + 2.2f * height;
    const Box box = {middle.x - width / 2, middle.z - height / 2, width, height};
    canvas_shadow(canvas, box_inset(box, 6));
    canvas_patch(canvas, PATCH_SLAB, box, untinted(0.9f, 1));
    skin_write(
        canvas,
        (Pen){.face = face, .colour = themed(canvas, HUE_TEXT, 1), .align = 0.5f, .shadow = true},
        box, title);
    for (int side = -1; side <= 1; side += 2)
        draw_rune(canvas, (uint8_t)title[0] + side + 1,
                  (Vec2){middle.x + (float)side * (width / 2 - 0.55f * height), middle.z},
                  0.46f * height, themed(canvas, HUE_RUNE, 1));
}

void skin_rule(Canvas *canvas, Vec2 middle, float width, int runes, Colour colour)
{
    const float gap = runes > 0 ? RUNE_PITCH * (float)runes / 2 + 5 : 0;
    const float arm = width / 2 - gap;
    Colour clear = colour;
    clear.alpha = 0;
    canvas_fade(canvas, (Box){middle.x - width / 2, middle.z - 0.7f, arm, 1.4f}, clear, colour);
    canvas_fade(canvas, (Box){middle.x + gap, middle.z - 0.7f, arm, 1.4f}, colour, clear);
    for (int i = 0; i < runes; i++)
        draw_rune(canvas, runes + i,
                  (Vec2){middle.x + RUNE_PITCH * ((float)i - (float)(runes - 1) / 2), middle.z}, 12,
                  colour);
}

static void draw_strip(Canvas *canvas, Box box, Colour colour)
{
    const float fringe = box.width / 4;
    Colour clear = colour;
    clear.alpha = 0;
    canvas_fade(canvas, (Box){box.x, box.y, fringe, box.height}, clear, colour);
    canvas_box(canvas, (Box){box.x + fringe, box.y, 2 * fringe, box.height}, colour);
    canvas_fade(canvas, (Box){box.x + 3 * fringe, box.y, fringe, box.height}, colour, clear);
}

void skin_band(Canvas *canvas, Box box, Colour fill, Colour lines)
{
    const float line = 1.2f;
    draw_strip(canvas, box, fill);
    draw_strip(canvas, (Box){box.x, box.y - line, box.width, line}, lines);
    draw_strip(canvas, (Box){box.x, box.y + box.height, box.width, line}, lines);
}

void skin_title_band(Canvas *canvas, Box box, float shade, int runes, Colour rules)
{
    const float middle = box_middle(box).x;
    skin_band(canvas, box, themed(canvas, HUE_SHADE, shade), (Colour){0});
    skin_rule(canvas, (Vec2){middle, box.y}, box.width, runes, rules);
    skin_rule(canvas, (Vec2){middle, box.y + box.height}, box.width, 0, rules);
}

void skin_glow(Canvas *canvas, Box box)
{
    if (is_plain(canvas))
        canvas_frame(canvas, box, 2, themed(canvas, HUE_TEXT, 1));
    else
        canvas_patch(canvas, PATCH_GLOW, box, themed_bright(canvas, HUE_RUNE, 1));
}

void skin_write(Canvas *canvas, Pen pen, Box box, const char *text)
{
    canvas_text(canvas, pen, box.x + pen.align * box.width,
                box.y + (box.height - canvas_line_height(canvas, pen.face)) / 2, text,
                canvas_fit(canvas, pen.face, text, box.width));
}

static void draw_carved_button(Canvas *canvas, Box box, const char *label, bool is_lit)
{
    const float tall = 44;
    const float rune_inset = 25;
    const bool is_grand =
        box.height >= tall && canvas_text_width(canvas, FACE_HEADING, label, -1) < box.width - 32;
    const bool fits = canvas_text_width(canvas, FACE_BOLD, label, -1) < box.width - 8;
    const Face face = is_grand ? FACE_HEADING : fits ? FACE_BOLD : FACE_SMALL;
    canvas_patch(canvas, PATCH_PLANK, box, untinted(is_lit ? 1 : 0.84f, 1));
    skin_write(canvas,
               (Pen){.face = face,
                     .colour = themed(canvas, is_lit ? HUE_ACCENT : HUE_TEXT, 1),
                     .align = 0.5f,
                     .shadow = true},
               box, label);
    if (!is_lit)
        return;
    skin_glow(canvas, box);
    if (canvas_text_width(canvas, face, label, -1) > box.width - 3 * rune_inset)
        return;
    for (int side = 0; side < 2; side++)
        draw_rune(canvas, (uint8_t)label[0] + side,
                  (Vec2){side ? box.x + box.width - rune_inset : box.x + rune_inset,
                         box.y + box.height / 2},
                  16, themed(canvas, HUE_RUNE, 1));
}

// A button is wood whatever it lies on, so its letters are never in ink.
void skin_button(Canvas *canvas, Box box, const char *label, bool is_lit)
{
    const Backdrop backdrop = canvas->backdrop;
    if (is_plain(canvas)) {
        canvas_box(canvas, box, themed(canvas, is_lit ? HUE_ACCENT : HUE_TILE, 1));
        skin_write(canvas,
                   (Pen){.face = FACE_BOLD,
                         .colour = themed(canvas, is_lit ? HUE_SHADE : HUE_TEXT, 1),
                         .align = 0.5f},
                   box, label);
        return;
    }
    canvas->backdrop = BACKDROP_DARK;
    draw_carved_button(canvas, box, label, is_lit);
    canvas->backdrop = backdrop;
}

// The open one has a mark under it, as well as more light.
void skin_tab(Canvas *canvas, Box box, bool is_open, bool is_lit)
{
    const float foot = box.y + box.height;
    if (is_plain(canvas)) {
        canvas_box(canvas, box, themed(canvas, HUE_TEXT, is_lit ? 0.14f : 0.04f));
        if (is_open)
            canvas_box(canvas, (Box){box.x, foot - 3, box.width, 3}, themed(canvas, HUE_ACCENT, 1));
        return;
    }
    canvas_patch(canvas, PATCH_SLAB, box, untinted(is_open ? 1 : is_lit ? 0.85f : 0.62f, 1));
    if (is_lit && !is_open)
        canvas_patch(canvas, PATCH_GLOW, box, themed(canvas, HUE_TEXT, 0.4f));
    if (!is_open)
        return;
    skin_glow(canvas, box);
    canvas_symbol(canvas, SYMBOL_DIAMOND, (Vec2){box.x + box.width / 2, foot - 1}, 9,
                  themed(canvas, HUE_RUNE, 1));
}

void skin_row(Canvas *canvas, Box box, bool is_lit)
{
    if (is_plain(canvas)) {
        canvas_box(canvas, box, themed(canvas, HUE_TEXT, is_lit ? 0.16f : 0.05f));
        return;
    }
    if (is_inked(canvas))
        canvas_patch(canvas, PATCH_FLAT, box, themed(canvas, HUE_DIM, is_lit ? 0.4f : 0.12f));
    else
        canvas_patch(canvas, PATCH_FLAT, box,
                     is_lit ? themed(canvas, HUE_TEXT, 0.13f) : themed(canvas, HUE_SHADE, 0.5f));
    if (is_lit)
        canvas_symbol(canvas, SYMBOL_DIAMOND, (Vec2){box.x, box.y + box.height / 2}, 11,
                      themed(canvas, HUE_RUNE, 1));
}

void skin_well(Canvas *canvas, Box box, bool is_typing)
{
    canvas_patch(canvas, PATCH_GROOVE, box, untinted(1, is_inked(canvas) ? 0.25f : 1));
    if (is_typing)
        canvas_frame(canvas, box_inset(box, 1), 1.5f, themed(canvas, HUE_RUNE, 1));
}

void skin_caret(Canvas *canvas, Box well, float x)
{
    canvas_box(canvas, (Box){x + 1, well.y + well.height / 2 - 9, 2, 18},
               themed(canvas, HUE_ACCENT, 1));
}

void skin_scrollbar(Canvas *canvas, Box trough, int count, int shown, int first)
{
    if (count <= shown)
        return;
    const float pitch = trough.height / (float)count;
    const Box thumb = {trough.x, trough.y + pitch * (float)first, trough.width,
                       pitch * (float)shown};
    canvas_patch(canvas, PATCH_FLAT, trough, themed(canvas, HUE_DIM, 0.35f));
    canvas_patch(canvas, PATCH_FLAT, thumb, themed(canvas, HUE_ACCENT, 0.9f));
}
