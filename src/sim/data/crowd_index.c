#include "sim/data/crowd_index.h"

#include <string.h>

void crowd_index_free(CrowdIndex *index)
{
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        ARRAY_FREE(index->layers[layer].buckets.starts);
    free(index->x);
    free(index->z);
    free(index->radius);
    free(index->velocity);
    free(index->slot);
    free(index->scratch);
    *index = (CrowdIndex){0};
}

// Numbers that no body has are read along with those that it has, so they are all set.
static void *lengthen(void *items, int from, int to, size_t size)
{
    char *bytes = memory_resize(items, to, size);
    memset(bytes + (size_t)from * size, 0, (size_t)(to - from) * size);
    return bytes;
}

void crowd_index_reserve(CrowdIndex *index, int count)
{
    const int had = index->capacity;
    if (count + CROWD_PADDING <= had)
        return;
    index->capacity = count + count / 16 + CROWD_PADDING;
    index->x = lengthen(index->x, had, index->capacity, sizeof(float));
    index->z = lengthen(index->z, had, index->capacity, sizeof(float));
    index->radius = lengthen(index->radius, had, index->capacity, sizeof(float));
    index->velocity = lengthen(index->velocity, had, index->capacity, sizeof(Vec2));
    index->slot = lengthen(index->slot, had, index->capacity, sizeof(int32_t));
    index->scratch = lengthen(index->scratch, had, index->capacity, sizeof(int32_t));
}

bool crowd_next(CrowdQuery *query, CrowdBody *body)
{
    const CrowdIndex *index = query->index;
    for (;;) {
        for (int32_t i; (i = nearby_next(&query->near)) >= 0;) {
            *body =
                (CrowdBody){{index->x[i], index->z[i]}, fabsf(index->radius[i]), index->slot[i]};
            const Vec2 offset = vec2_sub(body->position, query->place);
            if (vec2_dot(offset, offset) <= square(query->reach + body->radius))
                return true;
        }
        if (query->layer == LAYER_COUNT)
            return false;
        const CrowdLayer *layer = &index->layers[query->layer++];
        query->near = nearby(&layer->buckets, query->place, query->reach + layer->widest);
    }
}
