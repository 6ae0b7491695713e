#include "ui/draw/quad_cache.h"

#include <string.h>

enum { FRAMES_TO_SETTLE = 12 };

static SDL_Rect pixels_under(const Canvas *canvas, const QuadCache *cache)
{
    vec2s low = {{INFINITY, INFINITY}};
    vec2s high = {{-INFINITY, -INFINITY}};
    ARRAY_EACH (const CanvasVertex, vertex, cache->vertices) {
        const vec2s pixel = {{(1 + vertex->x) * (float)canvas->pixels.x / 2,
                              (1 - vertex->y) * (float)canvas->pixels.y / 2}};
        low = glms_vec2_minv(low, pixel);
        high = glms_vec2_maxv(high, pixel);
    }
    const SDL_Point corner = {(int)lrintf(low.x), (int)lrintf(low.y)};
    return (SDL_Rect){corner.x, corner.y, (int)lrintf(high.x) - corner.x,
                      (int)lrintf(high.y) - corner.y};
}

// The atlas cannot be drawn into while it is read, so this goes by way of another buffer. The
// picture's rows run upwards.
static void take_picture(Canvas *canvas, QuadCacheId id)
{
    QuadCache *cache = &canvas->quad_caches[id];
    const SDL_Rect pixels = pixels_under(canvas, cache);
    const SpriteKey key = {SPRITE_QUAD_CACHE, id, (uint32_t)pixels.w << 16 | (uint32_t)pixels.h};
    const Sprite *sprite = atlas_find(&canvas->atlas, key);
    if (!sprite)
        sprite = atlas_add(&canvas->atlas, key, image_new(pixels.w, pixels.h));
    cache->pixels = pixels;
    cache->texels = sprite->texels;
    if (cache->texels.w == 0)
        return;
    GLint window;
    GLuint target;
    GLuint colours;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &window);
    glGenRenderbuffers(1, &colours);
    glBindRenderbuffer(GL_RENDERBUFFER, colours);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, cache->texels.w, cache->texels.h);
    glGenFramebuffers(1, &target);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colours);
    glClearBufferfv(GL_COLOR, 0, (GLfloat[4]){0});
    glViewport(-pixels.x, pixels.y + pixels.h - canvas->pixels.y, canvas->pixels.x,
               canvas->pixels.y);
    canvas_draw(canvas, cache->vertices.items, cache->vertices.count);
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, cache->texels.x, cache->texels.y, 0, 0, cache->texels.w,
                        cache->texels.h);
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)window);
    glViewport(0, 0, canvas->pixels.x, canvas->pixels.y);
    glDeleteFramebuffers(1, &target);
    glDeleteRenderbuffers(1, &colours);
}

void quad_cache_flatten(Canvas *canvas, int first, QuadCacheId id)
{
    QuadCache *cache = &canvas->quad_caches[id];
    const CanvasVertex *drawn = canvas->vertices.items + first;
    const int count = canvas->vertices.count - first;
    const bool is_unchanged =
        count > 0 && count == cache->vertices.count &&
        memcmp(drawn, cache->vertices.items, (size_t)count * sizeof *drawn) == 0;
    if (!is_unchanged) {
        cache->frames = 0;
        cache->vertices.count = 0;
        for (int i = 0; i < count; i++)
            ARRAY_PUSH(cache->vertices, drawn[i]);
        return;
    }
    if (cache->frames < FRAMES_TO_SETTLE && ++cache->frames == FRAMES_TO_SETTLE)
        take_picture(canvas, id);
    if (cache->frames < FRAMES_TO_SETTLE || cache->texels.w == 0)
        return;
    const Box texels = box_of_texels(cache->texels);
    canvas->vertices.count = first;
    const Box pixels = box_of_texels(cache->pixels);
    const float scale = canvas->scale;
    canvas_image(
        canvas,
        (Box){pixels.x / scale, pixels.y / scale, pixels.width / scale, pixels.height / scale},
        (Box){texels.x, texels.y + texels.height, texels.width, -texels.height}, untinted(1, 1));
}
