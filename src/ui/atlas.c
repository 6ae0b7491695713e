#include "ui/atlas.h"

#include <string.h>

enum { FIRST_HEIGHT = 256, MOST_HEIGHT = 8192, TABLE_SIZE = 8192, WHITE_SIDE = 4 };

// Sprites are filtered, so each has a clear texel all round.
enum { GUTTER = 1 };

static void allocate(Atlas *atlas, int height)
{
    atlas->height = height;
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, ATLAS_WIDTH, height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 NULL);
}

static void grow(Atlas *atlas, int least_height)
{
    const int before = atlas->height;
    Colour *kept = NEW(Colour, ATLAS_WIDTH * before);
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, kept);
    allocate(atlas, min_int(max_int(least_height, before * 3 / 2), atlas->most_height));
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, ATLAS_WIDTH, before, GL_RGBA, GL_UNSIGNED_BYTE, kept);
    free(kept);
}

// Sprites of much the same height stand side by side. Null if there is no room.
static Shelf *shelf_for(Atlas *atlas, int width, int height)
{
    const int slack = 4 + height / 3;
    int top = 0;
    ARRAY_EACH (Shelf, shelf, atlas->shelves) {
        if (shelf->height >= height && shelf->height <= height + slack &&
            shelf->used + width <= ATLAS_WIDTH)
            return shelf;
        top = shelf->top + shelf->height;
    }
    if (top + height > atlas->most_height || width > ATLAS_WIDTH)
        return NULL;
    if (top + height > atlas->height)
        grow(atlas, top + height);
    ARRAY_PUSH(atlas->shelves, (Shelf){.top = top, .height = height});
    return &atlas->shelves.items[atlas->shelves.count - 1];
}

// Empty if there is no room.
static SDL_Rect reserve(Atlas *atlas, Image image)
{
    Shelf *shelf = shelf_for(atlas, image.width + 2 * GUTTER, image.height + 2 * GUTTER);
    atlas->is_crowded |= !shelf || shelf->top > atlas->most_height * 3 / 4;
    if (!shelf)
        return (SDL_Rect){0};
    const SDL_Rect texels = {shelf->used + GUTTER, shelf->top + GUTTER, image.width, image.height};
    shelf->used += image.width + 2 * GUTTER;
    return texels;
}

static void upload(SDL_Rect texels, Image image)
{
    const Image padded = image_padded(image, GUTTER);
    glTexSubImage2D(GL_TEXTURE_2D, 0, texels.x - GUTTER, texels.y - GUTTER, padded.width,
                    padded.height, GL_RGBA, GL_UNSIGNED_BYTE, padded.pixels);
    free(padded.pixels);
}

void atlas_init(Atlas *atlas)
{
    *atlas = (Atlas){.sprites = NEW(Sprite, TABLE_SIZE)};
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &atlas->most_height);
    atlas->most_height = min_int(atlas->most_height, MOST_HEIGHT);
    glGenTextures(1, &atlas->texture);
    glBindTexture(GL_TEXTURE_2D, atlas->texture);

    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    allocate(atlas, FIRST_HEIGHT);
    atlas_clear(atlas);
}

void atlas_free(Atlas *atlas)
{
    free(atlas->sprites);
    ARRAY_FREE(atlas->shelves);
    glDeleteTextures(1, &atlas->texture);
}

void atlas_clear(Atlas *atlas)
{
    Colour pixels[WHITE_SIDE * WHITE_SIDE];
    const Image white = {WHITE_SIDE, WHITE_SIDE, pixels};
    memset(pixels, UINT8_MAX, sizeof pixels);
    memset(atlas->sprites, 0, TABLE_SIZE * sizeof(Sprite));
    atlas->count = atlas->shelves.count = 0;
    atlas->is_crowded = false;
    glBindTexture(GL_TEXTURE_2D, atlas->texture);
    atlas->white = reserve(atlas, white);
    upload(atlas->white, white);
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
    glBindTexture(GL_TEXTURE_2D, atlas->texture);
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
        upload(sprite->texels, image);
    free(image.pixels);
    return sprite;
}
