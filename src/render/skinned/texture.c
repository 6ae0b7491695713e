#include "render/skinned/texture.h"

#include "render/geometry.h"

// Small pixel art is an atlas with no margins, whose parts would run together in mipmaps.
enum { LARGEST_WITHOUT_MIPMAPS = 256 };

static void multiply_alpha(Mipmap picture)
{
    for (Colour *texel = picture.texels; texel < picture.texels + picture.width * picture.height;
         texel++)
        if (texel->alpha < UINT8_MAX)
            *texel = colour_scale(*texel, (float)texel->alpha / UINT8_MAX);
}

static uint8_t mean_of(uint8_t a, uint8_t b, uint8_t c, uint8_t d)
{
    return (uint8_t)((a + b + c + d + 2) / 4);
}

static Mipmap halved(Mipmap whole)
{
    Mipmap half = {.width = max_int(whole.width / 2, 1), .height = max_int(whole.height / 2, 1)};
    half.texels = NEW(Colour, half.width * half.height);
    const int right = whole.width > 1;
    const int down = whole.height > 1 ? whole.width : 0;
    for (int y = 0; y < half.height; y++)
        for (int x = 0; x < half.width; x++) {
            const Colour *a = &whole.texels[2 * (y * whole.width + x)];
            const Colour *b = a + right;
            const Colour *c = a + down;
            const Colour *d = c + right;
            half.texels[y * half.width + x] =
                (Colour){mean_of(a->red, b->red, c->red, d->red),
                         mean_of(a->green, b->green, c->green, d->green),
                         mean_of(a->blue, b->blue, c->blue, d->blue),
                         mean_of(a->alpha, b->alpha, c->alpha, d->alpha)};
        }
    return half;
}

static int side_of(Mipmap picture)
{
    return max_int(picture.width, picture.height);
}

void texture_fill(Texture *texture, Mipmap picture, int most_side)
{
    multiply_alpha(picture);
    while (side_of(picture) > most_side) {
        const Mipmap half = halved(picture);
        free(picture.texels);
        picture = half;
    }
    texture->mipmaps[0] = picture;
    texture->mipmap_count = 1;
    if (texture->is_pixel_art && side_of(picture) <= LARGEST_WITHOUT_MIPMAPS)
        return;
    while (side_of(picture) > 1 && texture->mipmap_count < MAX_MIPMAPS) {
        picture = halved(picture);
        texture->mipmaps[texture->mipmap_count++] = picture;
    }
}

static int texel_along(float place, Wrap wrap, int side)
{
    if (wrap == WRAP_REPEAT)
        place = fraction(place);
    else if (wrap == WRAP_MIRROR)
        place = 1 - fabsf(place - 2 * floorf(place / 2) - 1);
    return (int)clamp(place * (float)side, 0, (float)(side - 1));
}

Colour texture_sample(const Texture *texture, vec2s place, float area)
{
    const Mipmap *map = texture->mipmaps;
    while (map + 1 < texture->mipmaps + texture->mipmap_count &&
           area * (float)(map->width * map->height) > 4)
        map++;
    const Colour texel =
        map->texels[texel_along(place.y, texture->wraps[1], map->height) * map->width +
                    texel_along(place.x, texture->wraps[0], map->width)];
    return texel.alpha == 0 || texel.alpha == UINT8_MAX
               ? texel
               : colour_scale(texel, UINT8_MAX / (float)texel.alpha);
}

void texture_free(Texture *texture)
{
    for (int i = 0; i < texture->mipmap_count; i++)
        free(texture->mipmaps[i].texels);
    *texture = (Texture){0};
}
