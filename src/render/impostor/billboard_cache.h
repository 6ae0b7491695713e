// The billboards that have been painted, in one texture, each found by a key.
#pragma once

#include "render/impostor/billboard.h"
#include "render/texture_atlas.h"

// Where a billboard is, in texels of the atlas.
typedef struct CachedBillboard {
    uint16_t left, bottom;
    uint8_t width, height;
    uint8_t origin_x, origin_y; // within the billboard
    int first_column;
} CachedBillboard;

typedef struct CacheEntry {
    uint64_t key; // 0 if it is free
    CachedBillboard frame;
} CacheEntry;

typedef struct BillboardCache {
    TextureAtlas atlas;
    CacheEntry *entries; // a hash table
    int count;
    ARRAY(BillboardColumn) columns;
} BillboardCache;

void billboard_cache_init(BillboardCache *cache);
void billboard_cache_free(BillboardCache *cache);

// Null if it has none with that key, which is never 0.
const CachedBillboard *billboard_cache_find(const BillboardCache *cache, uint64_t key);

// Null if there is no room.
const CachedBillboard *billboard_cache_add(BillboardCache *cache, uint64_t key,
                                           const Billboard *billboard);

void billboard_cache_clear(BillboardCache *cache);
