#include "ui/draw/canvas.h"

#include "render/shader.h"
#include "ui/draw/mouse_pointer.h"

#define LEAST_WIDTH 960.0f
#define LEAST_HEIGHT 720.0f
#define SMALLEST_SCALE 0.5f
#define PLAIN_TEXELS 8.0f // an image of fewer points than this is the plain middle of a patch
#define MOST_DENSITY 2.0f // pixels to a point, of a material

#define ENTRANCE_DROP 14.0f

bool canvas_init(Canvas *canvas, const Theme *theme, const char *game_folder, Error *error)
{
    enum { POSITION, TEXEL, COLOUR, ATTRIBUTES };
    *canvas = (Canvas){.theme = *theme, .scale = 1};
    glGenVertexArrays(1, &canvas->array);
    glGenBuffers(1, &canvas->buffer);
    glBindVertexArray(canvas->array);
    glBindBuffer(GL_ARRAY_BUFFER, canvas->buffer);
    glVertexAttribPointer(POSITION, 2, GL_FLOAT, GL_FALSE, sizeof(CanvasVertex),
                          gl_offset(offsetof(CanvasVertex, x)));
    glVertexAttribPointer(TEXEL, 2, GL_FLOAT, GL_FALSE, sizeof(CanvasVertex),
                          gl_offset(offsetof(CanvasVertex, u)));
    glVertexAttribPointer(COLOUR, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(CanvasVertex),
                          gl_offset(offsetof(CanvasVertex, colour)));
    for (GLuint i = 0; i < ATTRIBUTES; i++)
        glEnableVertexAttribArray(i);
    atlas_init(&canvas->atlas);
    canvas->mouse_pointer = mouse_pointer_show(&canvas->theme, canvas->scale);
    return fonts_init(&canvas->fonts, &canvas->theme, game_folder, error) &&
           shader_load(&canvas->program,
                       (ShaderDesc){game_folder, "canvas.vert", "canvas.frag", NULL, false}, error);
}

void canvas_free(Canvas *canvas)
{
    fonts_free(&canvas->fonts);
    atlas_free(&canvas->atlas);
    SDL_FreeCursor(canvas->mouse_pointer);
    ARRAY_FREE(canvas->vertices);
    for (QuadCacheId id = 0; id < QUAD_CACHE_COUNT; id++)
        ARRAY_FREE(canvas->quad_caches[id].vertices);
    glDeleteVertexArrays(1, &canvas->array);
    glDeleteBuffers(1, &canvas->buffer);
    glDeleteProgram(canvas->program);
}

static void rescale(Canvas *canvas)
{
    fonts_set_scale(&canvas->fonts, canvas->scale);
    SDL_FreeCursor(canvas->mouse_pointer);
    canvas->mouse_pointer = mouse_pointer_show(&canvas->theme, canvas->scale);
}

void canvas_set_theme(Canvas *canvas, const Theme *theme)
{
    canvas->theme = *theme;
    fonts_set_theme(&canvas->fonts, theme);
    rescale(canvas);
    atlas_clear(&canvas->atlas);
}

void canvas_begin(Canvas *canvas, int width, int height, float zoom)
{
    const float before = canvas->scale;
    const bool is_resized = width != canvas->pixels.x || height != canvas->pixels.y;
    canvas->pixels = (SDL_Point){width, height};
    canvas->scale = max_float(
        zoom * min_float((float)width / LEAST_WIDTH, (float)height / LEAST_HEIGHT), SMALLEST_SCALE);
    canvas->width = (float)width / canvas->scale;
    canvas->height = (float)height / canvas->scale;
    canvas->vertices.count = 0;
    canvas->needs_filter = false;
    canvas->backdrop = BACKDROP_DARK;
    if (canvas->scale != before)
        rescale(canvas);
    if (canvas->scale != before || canvas->atlas.is_crowded)
        atlas_clear(&canvas->atlas);
    if (canvas->atlas.count == 0 || is_resized)
        for (QuadCacheId id = 0; id < QUAD_CACHE_COUNT; id++)
            canvas->quad_caches[id].frames = 0;
}

void canvas_draw(Canvas *canvas, const CanvasVertex *vertices, int count)
{
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glUseProgram(canvas->program);
    glUniform2f(glGetUniformLocation(canvas->program, "texel_size"), 1.0f / ATLAS_WIDTH,
                1 / (float)canvas->atlas.page.height);
    glBindTexture(GL_TEXTURE_2D, canvas->atlas.page.texture);
    // Filtering is a quarter of what the HUD costs a software renderer.
    const GLint filter = canvas->needs_filter ? GL_LINEAR : GL_NEAREST;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glBindVertexArray(canvas->array);
    glBindBuffer(GL_ARRAY_BUFFER, canvas->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof *vertices * count, vertices, GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, count);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
}

void canvas_end(Canvas *canvas)
{
    canvas_draw(canvas, canvas->vertices.items, canvas->vertices.count);
}

static void add_vertex(Canvas *canvas, vec2s pixel, vec2s texel, Colour colour)
{
    ARRAY_PUSH(canvas->vertices, (CanvasVertex){2 * pixel.x / (canvas->width * canvas->scale) - 1,
                                                1 - 2 * pixel.y / (canvas->height * canvas->scale),
                                                texel.x, texel.y, colour});
}

static const vec2s quad_corners[] = {{{0, 0}}, {{0, 1}}, {{1, 1}}, {{0, 0}}, {{1, 1}}, {{1, 0}}};

void canvas_pixel_quad(Canvas *canvas, Box pixels, Box texels, Colour colour)
{
    for (int i = 0; i < COUNT_OF(quad_corners); i++) {
        const vec2s corner = quad_corners[i];
        add_vertex(
            canvas,
            (vec2s){{pixels.x + pixels.width * corner.x, pixels.y + pixels.height * corner.y}},
            (vec2s){{texels.x + texels.width * corner.x, texels.y + texels.height * corner.y}},
            colour);
    }
}

float canvas_to_pixel(const Canvas *canvas, float points)
{
    return floorf(points * canvas->scale + 0.5f);
}

static vec2s white_texel(const Canvas *canvas)
{
    const Vec2 middle = box_middle(box_of_texels(canvas->atlas.white));
    return (vec2s){{middle.x, middle.z}};
}

void canvas_image(Canvas *canvas, Box box, Box texels, Colour colour)
{
    const vec2s corner = {{canvas_to_pixel(canvas, box.x), canvas_to_pixel(canvas, box.y)}};
    const Box pixels = {corner.x, corner.y, canvas_to_pixel(canvas, box.x + box.width) - corner.x,
                        canvas_to_pixel(canvas, box.y + box.height) - corner.y};
    canvas->needs_filter |= texels.height > PLAIN_TEXELS * min_float(canvas->scale, MOST_DENSITY) &&
                            pixels.height > texels.height + 2;
    if (pixels.width != 0 && pixels.height != 0)
        canvas_pixel_quad(canvas, pixels, texels, colour);
}

void canvas_box(Canvas *canvas, Box box, Colour colour)
{
    const vec2s white = white_texel(canvas);
    canvas_image(canvas, box, (Box){white.x, white.y, 0, 0}, colour);
}

const Sprite *canvas_patch_sprite(Canvas *canvas, NinePatch patch)
{
    const SpriteKey key = {.sort = SPRITE_PATCH, .subject = patch};
    const Sprite *sprite = atlas_find(&canvas->atlas, key);
    return sprite ? sprite
                  : atlas_add(
                        &canvas->atlas, key,
                        patch_paint(&canvas->theme, patch, min_float(canvas->scale, MOST_DENSITY)));
}

// A box that is too small for the borders has smaller ones.
static void add_slices(Canvas *canvas, NinePatch patch, PatchShape shape, Box box, Colour colour)
{
    const Box texels = box_inset(box_of_texels(canvas_patch_sprite(canvas, patch)->texels),
                                 shape.border > 0 ? 0 : 0.5f);
    box = box_inset(box, -shape.overhang);
    const float border = min_float(shape.border, min_float(box.width, box.height) / 2);
    const float cut = roundf(shape.border * texels.width / shape.width);
    const float xs[] = {box.x, box.x + border, box.x + box.width - border, box.x + box.width};
    const float ys[] = {box.y, box.y + border, box.y + box.height - border, box.y + box.height};
    const float us[] = {0, cut, texels.width - cut, texels.width};
    const float vs[] = {0, cut, texels.height - cut, texels.height};
    for (int y = 0; y < 3 && colour.alpha > 0; y++)
        for (int x = 0; x < 3; x++)
            if (!shape.is_hollow || x != 1 || y != 1)
                canvas_image(
                    canvas, (Box){xs[x], ys[y], xs[x + 1] - xs[x], ys[y + 1] - ys[y]},
                    (Box){texels.x + us[x], texels.y + vs[y], us[x + 1] - us[x], vs[y + 1] - vs[y]},
                    colour);
}

// One that is the size at which it was painted, as most slots are, needs no slices.
void canvas_patch(Canvas *canvas, NinePatch patch, Box box, Colour colour)
{
    PatchShape shape = patch_shape(patch);
    if (box.width == shape.width && box.height == shape.height && shape.overhang == 0)
        canvas_image(canvas, box, box_of_texels(canvas_patch_sprite(canvas, patch)->texels),
                     colour);
    else
        add_slices(canvas, patch, shape, box, colour);
}

void canvas_shadow(Canvas *canvas, Box box)
{
    PatchShape shape = patch_shape(PATCH_SMOKE);
    shape.is_hollow = true;
    shape.overhang = 11;
    box.y += 3;
    add_slices(canvas, PATCH_SMOKE, shape, box, themed(canvas, HUE_SHADE, 0.6f));
}

void canvas_card(Canvas *canvas, Box box, float opacity)
{
    canvas_patch(canvas, PATCH_CARD, box, untinted(1, opacity));
}

static Box symbol_texels(Canvas *canvas, Symbol symbol, SymbolStyle style, int side)
{
    const SpriteKey key = {SPRITE_SYMBOL, symbol + SYMBOL_COUNT * style, (uint32_t)side};
    const Sprite *sprite = atlas_find(&canvas->atlas, key);
    if (!sprite)
        sprite = atlas_add(&canvas->atlas, key, symbol_paint(symbol, style, side));
    return box_of_texels(sprite->texels);
}

// Sides are even, so that one that throbs is painted at only a few.
static int symbol_side(const Canvas *canvas, float size)
{
    return 2 * max_int((int)lrintf(size * SYMBOL_MARGIN * canvas->scale / 2), 1);
}

void canvas_styled_symbol(Canvas *canvas, Symbol symbol, SymbolStyle style, Vec2 centre, float size,
                          Colour colour)
{
    const Box texels = symbol_texels(canvas, symbol, style, symbol_side(canvas, size));
    canvas_pixel_quad(canvas,
                      (Box){canvas_to_pixel(canvas, centre.x) - texels.width / 2,
                            canvas_to_pixel(canvas, centre.z) - texels.height / 2, texels.width,
                            texels.height},
                      texels, colour);
}

void canvas_symbol(Canvas *canvas, Symbol symbol, Vec2 centre, float size, Colour colour)
{
    canvas_styled_symbol(canvas, symbol,
                         canvas->backdrop == BACKDROP_PARCHMENT ? SYMBOL_FLAT : SYMBOL_OUTLINED,
                         centre, size, colour);
}

// The top edge of the texels is at the end that `along` points to. Both vectors are in pixels, from
// the middle to an edge.
static void add_turned_quad(Canvas *canvas, Vec2 centre, Vec2 along, Vec2 across, Box texels,
                            Colour colour)
{
    canvas->needs_filter = true;
    for (int i = 0; i < COUNT_OF(quad_corners); i++) {
        const vec2s corner = quad_corners[i];
        const Vec2 pixel =
            vec2_along(vec2_along(vec2_scale(centre, canvas->scale), across, 2 * corner.x - 1),
                       along, 1 - 2 * corner.y);
        add_vertex(
            canvas, (vec2s){{pixel.x, pixel.z}},
            (vec2s){{texels.x + texels.width * corner.x, texels.y + texels.height * corner.y}},
            colour);
    }
}

void canvas_arrow(Canvas *canvas, Vec2 centre, float yaw, float size, Colour colour)
{
    const Box texels =
        symbol_texels(canvas, SYMBOL_ARROW, SYMBOL_OUTLINED, symbol_side(canvas, size));
    const Vec2 along = vec2_scale(yaw_direction(yaw), texels.height / 2);
    add_turned_quad(canvas, centre, along, vec2_right(along), texels, colour);
}

void canvas_fade(Canvas *canvas, Box box, Colour left, Colour right)
{
    const int first = canvas->vertices.count;
    canvas_box(canvas, box, left);
    for (int i = first; i < canvas->vertices.count; i++)
        if (canvas->vertices.items[i].x > canvas->vertices.items[first].x)
            canvas->vertices.items[i].colour = right;
}

void canvas_fade_down(Canvas *canvas, Box box, Colour top, Colour foot)
{
    const int first = canvas->vertices.count;
    canvas_box(canvas, box, top);
    for (int i = first; i < canvas->vertices.count; i++)
        if (canvas->vertices.items[i].y < canvas->vertices.items[first].y)
            canvas->vertices.items[i].colour = foot;
}

void canvas_fade_between(Canvas *canvas, const Vec2 from[2], const Vec2 to[2], Colour near,
                         Colour far)
{
    for (int i = 0; i < COUNT_OF(quad_corners); i++) {
        const bool is_far = quad_corners[i].y > 0;
        const Vec2 pixel = vec2_scale((is_far ? to : from)[quad_corners[i].x > 0], canvas->scale);
        add_vertex(canvas, (vec2s){{pixel.x, pixel.z}}, white_texel(canvas), is_far ? far : near);
    }
}

void canvas_frame(Canvas *canvas, Box box, float thickness, Colour colour)
{
    canvas_box(canvas,
               (Box){box.x - thickness, box.y - thickness, box.width + 2 * thickness, thickness},
               colour);
    canvas_box(canvas,
               (Box){box.x - thickness, box.y + box.height, box.width + 2 * thickness, thickness},
               colour);
    canvas_box(canvas, (Box){box.x - thickness, box.y, thickness, box.height}, colour);
    canvas_box(canvas, (Box){box.x + box.width, box.y, thickness, box.height}, colour);
}

void canvas_gauge(Canvas *canvas, Box box, float share, Colour colour)
{
    canvas_box(canvas, box, themed(canvas, HUE_TEXT, 0.25f));
    box.width *= clamp(share, 0, 1);
    canvas_box(canvas, box, colour);
}

void canvas_triangle(Canvas *canvas, vec2s a, vec2s b, vec2s c, Colour colour)
{
    const vec2s corners[] = {a, b, c};
    for (int i = 0; i < COUNT_OF(corners); i++)
        add_vertex(canvas, glms_vec2_scale(corners[i], canvas->scale), white_texel(canvas), colour);
}

// It takes in the clear texels on either side of the white ones, which smooths its edges.
void canvas_line(Canvas *canvas, Vec2 from, Vec2 to, float width, Colour colour)
{
    const Box white = box_of_texels(canvas->atlas.white);
    const Vec2 along = vec2_scale(vec2_sub(to, from), canvas->scale / 2);
    const Vec2 across = vec2_scale(vec2_right(vec2_unit(along)), 0.625f * width * canvas->scale);
    add_turned_quad(canvas, vec2_scale(vec2_add(from, to), 0.5f), along, across,
                    (Box){white.x - 0.5f, white_texel(canvas).y, white.width + 1, 0}, colour);
}

void canvas_pointer(Canvas *canvas, Vec2 centre, float yaw, float size, Colour colour)
{
    vec2s corners[3];
    for (int i = 0; i < COUNT_OF(corners); i++) {
        const Vec2 corner = vec2_along(centre, yaw_direction(yaw + 145 * (float)(i - 1)), size);
        corners[i] = (vec2s){{corner.x, corner.z}};
    }
    canvas_triangle(canvas, corners[0], corners[1], corners[2], colour);
}

void canvas_project(Canvas *canvas, int first, mat4s points_to_clip)
{
    canvas->needs_filter = true;
    for (int i = first; i < canvas->vertices.count; i++) {
        CanvasVertex *vertex = &canvas->vertices.items[i];
        const vec4s point = {
            {(1 + vertex->x) * canvas->width / 2, (1 - vertex->y) * canvas->height / 2, 0, 1}};
        const vec4s clip = glms_mat4_mulv(points_to_clip, point);
        vertex->x = clip.x / clip.w;
        vertex->y = clip.y / clip.w;
    }
}

// What reaches the window's edge is a wash over all of it, and stays where it is.
void canvas_bring_in(Canvas *canvas, int first, float share)
{
    const float away = square(1 - share);
    const float edge = 0.999f;
    for (int i = first; away > 0 && i < canvas->vertices.count; i++) {
        CanvasVertex *vertex = &canvas->vertices.items[i];
        vertex->colour.alpha = (uint8_t)((float)vertex->colour.alpha * (1 - away));
        if (fabsf(vertex->y) < edge)
            vertex->y -= 2 * ENTRANCE_DROP * away / canvas->height;
    }
}
