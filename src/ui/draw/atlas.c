#include "ui/draw/atlas.h"

#include <string.h>

enum { MOST_HEIGHT = 8192, TABLE_SIZE = 8192, WHITE_SIDE = 4 };

// Sprites are filtered, so each has a clear texel all round.
enum { GUTTER = 1 };

// Empty if there is no room.
static SDL_Rect reserve(Atlas *atlas, Image image)
{
    SDL_Point corner;
    const bool fits = texture_atlas_reserve(&atlas->page, image.width + 2 * GUTTER,
                                            image.height + 2 * GUTTER, &corner.x, &corner.y);
    atlas->is_crowded |= !fits || atlas->page.filled > atlas->page.most_height * 3 / 4;
    return fits ? (SDL_Rect){corner.x + GUTTER, corner.y + GUTTER, image.width, image.height}
                : (SDL_Rect){0};
}

static void upload(const Atlas *atlas, SDL_Rect texels, Image image)
{
    const Image padded = image_padded(image, GUTTER);
    texture_atlas_upload(&atlas->page, texels.x - GUTTER, texels.y - GUTTER, padded.width,
                         padded.height, padded.pixels);
    free(padded.pixels);
}

void atlas_init(Atlas *atlas)
{
    *atlas = (Atlas){.sprites = NEW(Sprite, TABLE_SIZE)};
    texture_atlas_init(&atlas->page, 0, MOST_HEIGHT);
    atlas_clear(atlas);
}

void atlas_free(Atlas *atlas)
{
    free(atlas->sprites);
    texture_atlas_free(&atlas->page);
}

void atlas_clear(Atlas *atlas)
{
    Colour pixels[WHITE_SIDE * WHITE_SIDE];
    const Image white = {WHITE_SIDE, WHITE_SIDE, pixels};
    memset(pixels, UINT8_MAX, sizeof pixels);
    memset(atlas->sprites, 0, TABLE_SIZE * sizeof(Sprite));
    atlas->count = 0;
    atlas->is_crowded = false;
    texture_atlas_clear(&atlas->page);
    atlas->white = reserve(atlas, white);
    upload(atlas, atlas->white, white);
}

// The entry that has the key, or else the empty one where it would go.
static Sprite *entry_for(Atlas *atlas, SpriteKey key)
{
    const uint32_t spread = 2654435761U; // Knuth's multiplicative hash
    uint32_t place = ((key.subject * spread + key.variant) * spread + key.sort) * spread >> 16;
    for (;; place++) {
        Sprite *entry = &atlas->sprites[place % TABLE_SIZE];
        if (!entry->key.sort || (entry->key.sort == key.sort && entry->key.subject == key.subject &&
                                 entry->key.variant == key.variant))
            return entry;
    }
}

Sprite *atlas_find(Atlas *atlas, SpriteKey key)
{
    Sprite *entry = entry_for(atlas, key);
    return entry->key.sort ? entry : NULL;
}

Sprite *atlas_add(Atlas *atlas, SpriteKey key, Image image)
{
    Sprite *sprite = entry_for(atlas, key);

    atlas->is_crowded |= atlas->count > TABLE_SIZE * 5 / 8;
    if (!sprite->key.sort && atlas->count >= TABLE_SIZE * 7 / 8) {
        sprite = &atlas->nothing;
    } else if (!sprite->key.sort) {
        atlas->count++;
        *sprite = (Sprite){.key = key};
        if (image.pixels)
            sprite->texels = reserve(atlas, image);
    }
    if (sprite->texels.w > 0)
        upload(atlas, sprite->texels, image);
    free(image.pixels);
    return sprite;
}
