// Flat drawing over the picture: boxes, triangles, materials, symbols and text, in one draw call.
//
// Everything is measured in points from the top left. The window is at least 960 by 720 points, and
// a point is however many pixels make it so.
#pragma once

#include <SDL_mouse.h>

#include "render/mesh.h"
#include "ui/draw/box.h"
#include "ui/draw/fonts.h"
#include "ui/draw/nine_patch.h"
#include "ui/draw/symbols.h"

// The colours of the console and the lab, which are plain. All else takes its own from the theme.
enum {
    INK = 0x1C2026,
    PAPER = 0xFFF8EA,
    FADED = 0xB9BFC6,
    GOLD = 0xFFD27A,
    ALERT = 0xFF9C8C,
};

typedef struct Pen {
    Face face;
    Colour colour;
    float align; // 0 puts the text's left end at the point, 0.5 its middle and 1 its right end
    bool shadow;
} Pen;

typedef struct CanvasVertex {
    float x, y, u, v;
    Colour colour;
} CanvasVertex;

// The parts of the HUD that seldom change; see quad_cache.h.
typedef enum QuadCacheId {
    CACHED_HINT,
    CACHED_COMPASS,
    CACHED_CLOCK,
    CACHED_FIRST_SLOT,
    QUAD_CACHE_COUNT = CACHED_FIRST_SLOT + 8
} QuadCacheId;

typedef struct QuadCache {
    ARRAY(CanvasVertex) vertices; // as they last were
    int frames;                   // for which they have been so
    SDL_Rect pixels, texels;      // of its picture, once it has one
} QuadCache;

typedef struct Canvas {
    Theme theme;
    Backdrop backdrop; // of what is drawn next
    Atlas atlas;
    Fonts fonts;
    SDL_Cursor *mouse_pointer; // or null
    float width, height, scale;
    SDL_Point pixels; // of the window
    ARRAY(CanvasVertex) vertices;
    QuadCache quad_caches[QUAD_CACHE_COUNT];
    bool needs_filter; // something in this frame is turned or enlarged, as little of the HUD is
    GLuint program, array, buffer;
} Canvas;

// Call canvas_free even if it fails.
bool canvas_init(Canvas *canvas, const Theme *theme, const char *game_folder, Error *error);
void canvas_free(Canvas *canvas);

// Between frames.
void canvas_set_theme(Canvas *canvas, const Theme *theme);

// Takes the window's size in pixels. A `zoom` above 1 leaves it fewer points than usual.
void canvas_begin(Canvas *canvas, int width, int height, float zoom);
void canvas_end(Canvas *canvas);

// Draws at once, into whatever framebuffer is bound, and leaves the atlas bound.
void canvas_draw(Canvas *canvas, const CanvasVertex *vertices, int count);

// The theme's colour for a role, on the present backdrop.
static inline Colour themed(const Canvas *canvas, Hue hue, float opacity)
{
    return rgba(canvas->theme.colours[canvas->backdrop][hue], opacity);
}

// The same as on a dark backdrop, for what stays bright even on parchment.
static inline Colour themed_bright(const Canvas *canvas, Hue hue, float opacity)
{
    return rgba(canvas->theme.colours[BACKDROP_DARK][hue], opacity);
}

// Leaves a picture its own colours, in so much light.
static inline Colour untinted(float light, float opacity)
{
    const uint8_t grey = (uint8_t)(light * UINT8_MAX);
    return (Colour){grey, grey, grey, rgba(0, opacity).alpha};
}

// The whole window, and its middle.
static inline Box canvas_bounds(const Canvas *canvas)
{
    return (Box){0, 0, canvas->width, canvas->height};
}

static inline Vec2 canvas_middle(const Canvas *canvas)
{
    return (Vec2){canvas->width / 2, canvas->height / 2};
}

void canvas_box(Canvas *canvas, Box box, Colour colour);

// A part of the atlas, stretched to a box and multiplied by a colour.
void canvas_image(Canvas *canvas, Box box, Box texels, Colour colour);

// The nearest whole pixel to so many points, and an image in a box of those.
float canvas_to_pixel(const Canvas *canvas, float points);
void canvas_pixel_quad(Canvas *canvas, Box pixels, Box texels, Colour colour);

void canvas_patch(Canvas *canvas, NinePatch patch, Box box, Colour colour);
const Sprite *canvas_patch_sprite(Canvas *canvas, NinePatch patch);

// A dark slab, for a few words that lie over something else.
void canvas_card(Canvas *canvas, Box box, float opacity);

// What a panel casts round itself.
void canvas_shadow(Canvas *canvas, Box box);

// Outlined, or flat on parchment.
void canvas_symbol(Canvas *canvas, Symbol symbol, Vec2 centre, float size, Colour colour);
void canvas_styled_symbol(Canvas *canvas, Symbol symbol, SymbolStyle style, Vec2 centre, float size,
                          Colour colour);

// An outlined arrow, which at a yaw of 0 points up.
void canvas_arrow(Canvas *canvas, Vec2 centre, float yaw, float size, Colour colour);

// From one colour at its left to another at its right.
void canvas_fade(Canvas *canvas, Box box, Colour left, Colour right);

// And from one at its top to another at its foot.
void canvas_fade_down(Canvas *canvas, Box box, Colour top, Colour foot);

// And from one along a line to another along a second line.
void canvas_fade_between(Canvas *canvas, const Vec2 from[2], const Vec2 to[2], Colour near,
                         Colour far);

// Round the outside of a box.
void canvas_frame(Canvas *canvas, Box box, float thickness, Colour colour);

// A bar that is so full, from 0 to 1.
void canvas_gauge(Canvas *canvas, Box box, float share, Colour colour);

void canvas_triangle(Canvas *canvas, vec2s a, vec2s b, vec2s c, Colour colour);
void canvas_line(Canvas *canvas, Vec2 from, Vec2 to, float width, Colour colour);

// An arrowhead, which at a yaw of 0 points up.
void canvas_pointer(Canvas *canvas, Vec2 centre, float yaw, float size, Colour colour);

// Draws one line with its top at `y`. `length` is in bytes, or -1 for all of it.
void canvas_text(Canvas *canvas, Pen pen, float x, float y, const char *text, int length);
void canvas_format(Canvas *canvas, Pen pen, float x, float y, const char *format, ...)
    PRINTF_LIKE(5);

// Moves all that was drawn from vertex `first` on into the world, by a matrix from points to clip
// space. It must all be in front of the eye.
void canvas_project(Canvas *canvas, int first, mat4s points_to_clip);

// Fades all that was drawn from vertex `first` on, and lowers it a little, for a share below 1.
void canvas_bring_in(Canvas *canvas, int first, float share);

float canvas_text_width(Canvas *canvas, Face face, const char *text, int length);
float canvas_line_height(const Canvas *canvas, Face face);

// How many bytes of the text make one row of that width, ending at a line end or after a space if
// it can, but not between a key cap and its word. At least one character is taken.
int canvas_fit(Canvas *canvas, Face face, const char *text, float width);

// Draws text wrapped to the box's width, as far as its height allows, on a dark panel.
// Returns the height used.
float canvas_panel(Canvas *canvas, Pen pen, Box box, const char *text);

// The height that all of it would use.
float canvas_panel_height(Canvas *canvas, Face face, float width, const char *text);

// Wraps text to the box's width, and draws as many rows as its height allows; all of them if that
// is 0. Returns where they end.
float canvas_paragraph(Canvas *canvas, Pen pen, Box box, const char *text);

// How much of the canvas's height that would take.
float canvas_paragraph_height(Canvas *canvas, Face face, float width, const char *text);

// One line of text on a dark strip, so that it reads against anything.
void canvas_label(Canvas *canvas, Pen pen, float x, float y, const char *text);

// The strip that it would take up.
Box canvas_label_box(Canvas *canvas, Pen pen, float x, float y, const char *text);
