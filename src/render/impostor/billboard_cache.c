#include "render/impostor/billboard_cache.h"

#include <string.h>

#include "render/shader.h"

enum { GREATEST_HEIGHT = 1536 };
enum { ENTRY_BITS = 15, ENTRIES = 1 << ENTRY_BITS, MOST_BILLBOARDS = ENTRIES * 3 / 4 };

void billboard_cache_init(BillboardCache *cache)
{
    *cache = (BillboardCache){.entries = NEW(CacheEntry, ENTRIES)};
    texture_atlas_init(&cache->atlas, IMPOSTOR_UNIT, GREATEST_HEIGHT);
}

void billboard_cache_free(BillboardCache *cache)
{
    texture_atlas_free(&cache->atlas);
    free(cache->entries);
    ARRAY_FREE(cache->columns);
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
    const CacheEntry *entry = entry_for(cache, key);
    return entry->key ? &entry->frame : NULL;
}

const CachedBillboard *billboard_cache_add(BillboardCache *cache, uint64_t key,
                                           const Billboard *billboard)
{
    int left;
    int bottom;
    if (cache->count == MOST_BILLBOARDS ||
        !texture_atlas_reserve(&cache->atlas, billboard->width, billboard->height, &left, &bottom))
        return NULL;
    texture_atlas_upload(&cache->atlas, left, bottom, billboard->width, billboard->height,
                         billboard->texels.items);
    CacheEntry *entry = entry_for(cache, key);
    *entry = (CacheEntry){key,
                          {.left = (uint16_t)left,
                           .bottom = (uint16_t)bottom,
                           .width = (uint8_t)billboard->width,
                           .height = (uint8_t)billboard->height,
                           .origin_x = (uint8_t)billboard->origin_x,
                           .origin_y = (uint8_t)billboard->origin_y,
                           .first_column = cache->columns.count}};
    for (int x = 0; x < billboard->width; x++)
        ARRAY_PUSH(cache->columns, billboard->columns[x]);
    cache->count++;
    return &entry->frame;
}

void billboard_cache_clear(BillboardCache *cache)
{
    memset(cache->entries, 0, ENTRIES * sizeof *cache->entries);
    cache->count = cache->columns.count = 0;
    texture_atlas_clear(&cache->atlas);
}
