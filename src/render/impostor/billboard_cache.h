// One texture that holds the billboards in use, each found by a key. When it is full it is emptied,
// and grows if it may.
#pragma once

#include "render/impostor/billboard.h"

// Where a billboard is, in texels of the cache.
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

// A row that is filled from the left with billboards of about its height.
typedef struct CacheShelf {
    int bottom, height, filled;
} CacheShelf;

// All zero is ready to use.
typedef struct BillboardCache {
    GLuint texture;
    int height;
    CacheEntry *entries;
    int count;
    ARRAY(CacheShelf) shelves;
    ARRAY(BillboardColumn) columns;
} BillboardCache;

void billboard_cache_free(BillboardCache *cache);

// Null if it has none with that key, which is never 0.
const CachedBillboard *billboard_cache_find(const BillboardCache *cache, uint64_t key);

// Null if there is no room.
const CachedBillboard *billboard_cache_add(BillboardCache *cache, uint64_t key,
                                           const Billboard *billboard);

// Forgets every billboard. False if it could not also grow.
bool billboard_cache_make_room(BillboardCache *cache);
