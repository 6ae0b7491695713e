#include "ui/draw/key_caps.h"

#include "core/utf8.h"
#include "ui/draw/symbols.h"

enum { FIRST_CHARACTER = 0xF0000 };

Cap cap_of(Button button)
{
    if (button == NO_BUTTON)
        return (Cap){"(no key)"};
    Cap cap = {0};
    utf8_put_wide(FIRST_CHARACTER + (uint32_t)button, cap.text);
    return cap;
}

Button cap_button(uint32_t character)
{
    return character > FIRST_CHARACTER && character < FIRST_CHARACTER + CAP_COUNT
               ? (Button)(character - FIRST_CHARACTER)
               : NO_BUTTON;
}

// How many pixels inside a rounded box a point is, which is measured from its middle.
static float depth_in(Vec2 point, Vec2 half, float radius)
{
    const Vec2 past = {fabsf(point.x) - half.x + radius, fabsf(point.z) - half.z + radius};
    return radius - vec2_length((Vec2){positive_part(past.x), positive_part(past.z)}) -
           min_float(max_float(past.x, past.z), 0);
}

static Vec2 from_middle(Image image, int x, int y)
{
    return (Vec2){(float)x + 0.5f - (float)image.width / 2,
                  (float)y + 0.5f - (float)image.height / 2};
}

static Paint rimmed(Paint fill, Paint rim, float depth, float width)
{
    return paint_faded(paint_mix(rim, fill, pixel_coverage(depth - width)), pixel_coverage(depth));
}

// A key stands up from the page, and a pad's button is dark and round. Frees the label.
static Image paint_labelled(const uint32_t *colours, Image label, int height, bool is_pad, Hue ink)
{
    const float unit = (float)height / 20;
    const Image cap =
        image_new(max_int(height, label.width + height * (is_pad ? 4 : 5) / 11), height);
    const Vec2 half = {(float)cap.width / 2, (float)height / 2};
    const float lift = is_pad ? 0 : 1.2f * unit;
    const Paint body = paint_of(colours[is_pad ? HUE_PAD : HUE_KEY]);
    const Paint rim = paint_of(colours[is_pad ? HUE_FADED : HUE_SHADE]);
    const int left = (cap.width - label.width) / 2;
    const int top = (int)lrintf((float)(height - label.height) / 2 - 0.8f * lift);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < cap.width; x++) {
            const Vec2 point = from_middle(cap, x, y);
            const float radius = is_pad ? half.z : 4 * unit;
            const float on_top = pixel_coverage(
                depth_in((Vec2){point.x, point.z + lift}, (Vec2){half.x, half.z - lift}, radius) -
                unit);
            const Paint face =
                paint_mix(paint_lit(body, mix(0.62f, 1, on_top)), paint_of(colours[ink]),
                          image_get(label, x - left, y - top).alpha);
            image_set(cap, x, y, rimmed(face, rim, depth_in(point, half, radius), unit));
        }
    free(label.pixels);
    return cap;
}

// The button that is meant is filled in.
static Image paint_mouse(const uint32_t *colours, Button button, int height)
{
    const Image cap = image_new(height * 4 / 5, height);
    const Vec2 half = {(float)cap.width / 2, (float)height / 2};
    const float unit = (float)height / 20;
    const float side = (float)((button == MOUSE_BUTTON(RIGHT)) - (button == MOUSE_BUTTON(LEFT)));
    const Paint line = paint_of(colours[HUE_SHADE]);
    const Paint lit = paint_of(colours[HUE_DANGER]);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < cap.width; x++) {
            const Vec2 point = from_middle(cap, x, y);
            const float seam = min_float(fabsf(point.z), point.z < 0 ? fabsf(point.x) : half.x);
            Paint paint = point.z < 0 && point.x * side > 0 ? paint_lit(lit, 0.85f)
                                                            : paint_of(colours[HUE_KEY]);
            paint = paint_mix(paint, line, pixel_coverage(0.6f * unit - seam));
            const float wheel = depth_in((Vec2){point.x, point.z + 3.5f * unit},
                                         (Vec2){3 * unit, 5 * unit}, 3 * unit);
            if (side == 0)
                paint = paint_over(paint, rimmed(lit, line, wheel, unit));
            image_set(cap, x, y, rimmed(paint, line, depth_in(point, half, 0.9f * half.x), unit));
        }
    return cap;
}

// The arm that is meant is light; all four, if `way` is zero.
static Image paint_dpad(const uint32_t *colours, Vec2 way, int height)
{
    const Image cap = image_new(height, height);
    const float half = (float)height / 2;
    const float arm = 0.42f * half;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < height; x++) {
            const Vec2 point = from_middle(cap, x, y);
            const float depth = max_float(depth_in(point, (Vec2){half, arm}, arm / 3),
                                          depth_in(point, (Vec2){arm, half}, arm / 3));
            const float out = vec2_is_zero(way) ? max_float(fabsf(point.x), fabsf(point.z))
                                                : vec2_dot(point, way);
            const Paint fill = paint_mix(paint_of(colours[HUE_PAD]), paint_of(colours[HUE_FLAME]),
                                         pixel_coverage(out - arm));
            image_set(cap, x, y, rimmed(fill, paint_of(colours[HUE_DIM]), depth, half / 10));
        }
    return cap;
}

static const char *label_of(Button button)
{
    const char prefix[] = "Pad ";
    if (button >= BUTTON_COUNT)
        return "LS";
    const char *label = button_label(button);
    return string_starts_with(label, prefix) ? label + sizeof prefix - 1 : label;
}

static Image paint_label(Fonts *fonts, Button button, int height)
{
    if (button == SDL_SCANCODE_LEFT || button == SDL_SCANCODE_RIGHT)
        return symbol_paint(button == SDL_SCANCODE_LEFT ? SYMBOL_LEFT : SYMBOL_RIGHT, SYMBOL_FLAT,
                            height * 3 / 4);
    const Image label = fonts_paint(fonts, FACE_BOLD, height * 13 / 20, label_of(button));
    if (max_int(label.width, label.height) > height / 4)
        return label;
    // A comma or a backquote would be a speck.
    free(label.pixels);
    return fonts_paint(fonts, FACE_BOLD, height * 3 / 2, label_of(button));
}

static Image paint_cap(Fonts *fonts, const uint32_t *colours, Button button, int height)
{
    static const Vec2 ways[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    if (button == CAP_WHEEL || (button > FIRST_MOUSE_BUTTON && button <= MOUSE_BUTTON(RIGHT)))
        return paint_mouse(colours, button, height);
    if (button == CAP_DPAD)
        return paint_dpad(colours, (Vec2){0, 0}, height);
    if (button >= PAD_BUTTON(DPAD_UP) && button <= PAD_BUTTON(DPAD_RIGHT))
        return paint_dpad(colours, ways[button - PAD_BUTTON(DPAD_UP)], height);
    const bool is_pad = button >= FIRST_PAD_BUTTON;
    const Hue ink = !is_pad                   ? HUE_SHADE
                    : button <= PAD_BUTTON(Y) ? (Hue)(HUE_PAD_A + button - PAD_BUTTON(A))
                                              : HUE_TEXT;
    return paint_labelled(colours, paint_label(fonts, button, height), height, is_pad, ink);
}

const Sprite *cap_glyph(Fonts *fonts, Atlas *atlas, const Theme *theme, Face face, Button button)
{
    // What is printed on a key changes with the keyboard's layout.
    const SDL_Keycode printed =
        button < FIRST_MOUSE_BUTTON ? SDL_GetKeyFromScancode((SDL_Scancode)button) : 0;
    const SpriteKey key = {SPRITE_KEY_CAP, (uint32_t)button * FACE_COUNT + face, (uint32_t)printed};
    Sprite *glyph = atlas_find(atlas, key);
    if (glyph)
        return glyph;
    const int height = fonts->faces[face].line_height;
    glyph = atlas_add(atlas, key, paint_cap(fonts, theme->colours[BACKDROP_DARK], button, height));
    glyph->left = max_int(height / 16, 1);
    glyph->advance = glyph->texels.w + 2 * glyph->left;
    return glyph;
}
