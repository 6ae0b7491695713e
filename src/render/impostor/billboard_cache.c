#include "render/impostor/billboard_cache.h"

#include <string.h>

#include "render/shader.h"

enum { WIDTH = 2048, FIRST_HEIGHT = 512, GREATEST_HEIGHT = 2048, SHELF_STEP = 4 };
enum { ENTRY_BITS = 15, ENTRIES = 1 << ENTRY_BITS, MOST_BILLBOARDS = ENTRIES * 3 / 4 };

void billboard_cache_free(BillboardCache *cache)
{
    glDeleteTextures(1, &cache->texture);
    free(cache->entries);
    ARRAY_FREE(cache->shelves);
    ARRAY_FREE(cache->columns);
    *cache = (BillboardCache){0};
}

// The one with that key, or else the free one where it belongs.
static CacheEntry *entry_for(const BillboardCache *cache, uint64_t key)
{
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    size_t index = (size_t)(key * golden_ratio >> (64 - ENTRY_BITS));
    while (cache->entries[index].key != key && cache->entries[index].key != 0)
        index = (index + 1) % ENTRIES;
    return &cache->entries[index];
}

const CachedBillboard *billboard_cache_find(const BillboardCache *cache, uint64_t key)
{
    const CacheEntry *entry = cache->entries ? entry_for(cache, key) : NULL;
    return entry && entry->key ? &entry->frame : NULL;
}

static CacheShelf *shelf_for(BillboardCache *cache, const Billboard *billboard)
{
    const int height = (billboard->height + SHELF_STEP - 1) / SHELF_STEP * SHELF_STEP;
    int top = 0;
    ARRAY_EACH (CacheShelf, shelf, cache->shelves) {
        if (shelf->height >= height && shelf->height <= height * 5 / 4 &&
            shelf->filled + billboard->width <= WIDTH)
            return shelf;
        top = shelf->bottom + shelf->height;
    }
    if (top + height > cache->height)
        return NULL;
    ARRAY_PUSH(cache->shelves, (CacheShelf){.bottom = top, .height = height});
    return &cache->shelves.items[cache->shelves.count - 1];
}

const CachedBillboard *billboard_cache_add(BillboardCache *cache, uint64_t key,
                                           const Billboard *billboard)
{
    CacheShelf *shelf = cache->count < MOST_BILLBOARDS ? shelf_for(cache, billboard) : NULL;
    if (!shelf)
        return NULL;
    glActiveTexture(GL_TEXTURE0 + IMPOSTOR_UNIT);
    glTexSubImage2D(GL_TEXTURE_2D, 0, shelf->filled, shelf->bottom, billboard->width,
                    billboard->height, GL_RGBA, GL_UNSIGNED_BYTE, billboard->texels.items);
    glActiveTexture(GL_TEXTURE0);
    CacheEntry *entry = entry_for(cache, key);
    *entry = (CacheEntry){key,
                          {.left = (uint16_t)shelf->filled,
                           .bottom = (uint16_t)shelf->bottom,

                           .width = (uint8_t)billboard->width,
                           .height = (uint8_t)billboard->height,
                           .origin_x = (uint8_t)billboard->origin_x,
                           .origin_y = (uint8_t)billboard->origin_y,
                           .first_column = cache->columns.count}};
    for (int x = 0; x < billboard->width; x++)
        ARRAY_PUSH(cache->columns, billboard->columns[x]);
    shelf->filled += billboard->width;
    cache->count++;
    return &entry->frame;
}

bool billboard_cache_make_room(BillboardCache *cache)
{
    if (!cache->entries) {
        cache->entries = NEW(CacheEntry, ENTRIES);
        glGenTextures(1, &cache->texture);
    }
    memset(cache->entries, 0, ENTRIES * sizeof *cache->entries);
    cache->count = cache->shelves.count = cache->columns.count = 0;
    if (cache->height == GREATEST_HEIGHT)
        return false;
    cache->height = max_int(2 * cache->height, FIRST_HEIGHT);
    glActiveTexture(GL_TEXTURE0 + IMPOSTOR_UNIT);
    glBindTexture(GL_TEXTURE_2D, cache->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, WIDTH, cache->height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glActiveTexture(GL_TEXTURE0);
    return true;
}
