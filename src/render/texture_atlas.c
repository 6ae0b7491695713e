#include "render/texture_atlas.h"

#include <stb_rect_pack.h>

enum { FIRST_HEIGHT = 256 };

typedef struct Packer {
    stbrp_context context;
    stbrp_node nodes[ATLAS_WIDTH];
} Packer;

// Others expect the first unit to be the active one, so a caller makes it that again.
static void bind(const TextureAtlas *atlas)
{
    glActiveTexture(GL_TEXTURE0 + (GLenum)atlas->unit);
    glBindTexture(GL_TEXTURE_2D, atlas->texture);
}

static void allocate(TextureAtlas *atlas, int height)
{
    atlas->height = height;
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, ATLAS_WIDTH, height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 NULL);
}

void texture_atlas_init(TextureAtlas *atlas, int unit, int most_height)
{
    GLint largest;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    *atlas = (TextureAtlas){
        .unit = unit, .most_height = min_int(most_height, largest), .packer = NEW(Packer, 1)};
    glGenTextures(1, &atlas->texture);
    bind(atlas);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    allocate(atlas, FIRST_HEIGHT);
    glActiveTexture(GL_TEXTURE0);
    texture_atlas_clear(atlas);
}

void texture_atlas_free(TextureAtlas *atlas)
{
    glDeleteTextures(1, &atlas->texture);
    free(atlas->packer);
}

void texture_atlas_clear(TextureAtlas *atlas)
{
    stbrp_init_target(&atlas->packer->context, ATLAS_WIDTH, atlas->most_height,
                      atlas->packer->nodes, ATLAS_WIDTH);
    atlas->filled = 0;
}

static void grow(TextureAtlas *atlas)
{
    const int before = atlas->height;
    Colour *kept = NEW(Colour, ATLAS_WIDTH * before);
    bind(atlas);
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, kept);
    allocate(atlas, clamp_int(3 * before, atlas->filled, atlas->most_height));
    texture_atlas_upload(atlas, 0, 0, ATLAS_WIDTH, before, kept);
    free(kept);
}

bool texture_atlas_reserve(TextureAtlas *atlas, int width, int height, int *x, int *y)
{
    stbrp_rect rect = {.w = width, .h = height};
    if (!stbrp_pack_rects(&atlas->packer->context, &rect, 1))
        return false;
    *x = rect.x;
    *y = rect.y;
    atlas->filled = max_int(atlas->filled, rect.y + height);
    if (atlas->filled > atlas->height)
        grow(atlas);
    return true;
}

void texture_atlas_upload(const TextureAtlas *atlas, int x, int y, int width, int height,
                          const Colour *texels)
{
    bind(atlas);
    glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, width, height, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    glActiveTexture(GL_TEXTURE0);
}
