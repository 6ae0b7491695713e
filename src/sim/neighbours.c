#include "sim/neighbours.h"

#include <string.h>

void neighbours_free(Neighbours *index)
{
    ARRAY_FREE(index->added);
    ARRAY_FREE(index->sorted);
    ARRAY_FREE(index->starts);
}

static int bucket_of(const Neighbours *index, Vec2 point)
{
    const int mask = index->side - 1;
    return ((int)(point.z * index->cells_per_metre) & mask) * index->side +
           ((int)(point.x * index->cells_per_metre) & mask);
}

void neighbours_sort(Neighbours *index, float cell_size)
{
    enum { BUCKETS_PER_CREATURE = 2 };
    const int count = index->added.count;
    index->cells_per_metre = 1 / cell_size;
    index->side = 1;
    while (index->side * index->side < BUCKETS_PER_CREATURE * count)
        index->side *= 2;
    const int buckets = index->side * index->side;
    ARRAY_RESERVE(index->starts, buckets + 1);
    ARRAY_RESERVE(index->sorted, count + 1);
    int32_t *starts = memset(index->starts.items, 0, (size_t)(buckets + 1) * sizeof *starts);

    index->widest = 0;
    ARRAY_EACH (const Neighbour, neighbour, index->added) {
        starts[bucket_of(index, neighbour->position)]++;
        index->widest = max_float(index->widest, neighbour->radius);
    }
    for (int i = 1; i <= buckets; i++)
        starts[i] += starts[i - 1];
    for (int i = count - 1; i >= 0; i--)
        index->sorted.items[--starts[bucket_of(index, index->added.items[i].position)]] =
            index->added.items[i];
    index->sorted.count = count;
    index->added.count = 0;
}
