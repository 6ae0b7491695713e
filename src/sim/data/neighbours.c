#include "sim/data/neighbours.h"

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

    const int count = index->added.count;
    index->cells_per_metre = 1 / cell_size;
    index->side = 1;
    while (index->side * index->side < count)
        index->side *= 2;
    const int buckets = index->side * index->side;
    ARRAY_RESERVE(index->starts, buckets + 1);
    ARRAY_RESERVE(index->sorted, count + NEIGHBOUR_PADDING);
    memset(index->sorted.items + count, 0, NEIGHBOUR_PADDING * sizeof(Neighbour));
    int32_t *starts = memset(index->starts.items, 0, (size_t)(buckets + 1) * sizeof *starts);

    ARRAY_EACH (const Neighbour, neighbour, index->added)
        starts[bucket_of(index, neighbour->position)]++;
    for (int i = 1; i <= buckets; i++)
        starts[i] += starts[i - 1];
    for (int i = count - 1; i >= 0; i--)
        index->sorted.items[--starts[bucket_of(index, index->added.items[i].position)]] =
            index->added.items[i];
    index->sorted.count = count;
    index->added.count = 0;
    index->widest = index->widest_added;
    index->widest_added = 0;
}
