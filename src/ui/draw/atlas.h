// The one texture that the interface is drawn from. Glyphs, icons and materials are painted when
// they are first needed, and found again by a key. It grows as it fills.
#pragma once

#include <SDL_rect.h>

#include "render/texture_atlas.h"
#include "ui/draw/image.h"

// Which module a key belongs to.
typedef enum SpriteSort {
    SPRITE_GLYPH = 1,
    SPRITE_HALO,
    SPRITE_KEY_CAP,
    SPRITE_SYMBOL,
    SPRITE_PATCH,
    SPRITE_ICON,
    SPRITE_LOGO,
    SPRITE_MAP,
    SPRITE_QUAD_CACHE,
} SpriteSort;

typedef struct SpriteKey {
    SpriteSort sort;
    uint32_t subject, variant;
} SpriteKey;

typedef struct Sprite {
    SpriteKey key;
    SDL_Rect texels;
    int left, top, advance; // of a glyph, in pixels from the pen at the top of its line
    uint32_t version;       // of one that is painted again
} Sprite;

typedef struct Atlas {
    TextureAtlas page;
    Sprite *sprites; // a hash table
    int count;
    SDL_Rect white;  // for plain shapes
    Sprite nothing;  // stands for what did not fit
    bool is_crowded; // so it should be cleared, before a frame finds it full
} Atlas;

void atlas_init(Atlas *atlas);
void atlas_free(Atlas *atlas);

// Forgets every sprite. Call it only between frames.
void atlas_clear(Atlas *atlas);

// Null if it has not been added.
Sprite *atlas_find(Atlas *atlas, SpriteKey key);

// Takes the image's pixels, and frees them. One with none takes no room. A key that is there
// already is painted over, and must keep its size.
Sprite *atlas_add(Atlas *atlas, SpriteKey key, Image image);
