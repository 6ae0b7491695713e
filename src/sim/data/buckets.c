#include "sim/data/buckets.h"

#include <string.h>

void buckets_lay_out(Buckets *buckets, Bounds bounds, float side, int most)
{
    enum { FEWEST_STRIPS = 4 };
    const bool any = bounds.low.x <= bounds.high.x;
    buckets->origin = bounds.low;
    buckets->per_metre = 1 / side;
    buckets->columns = any ? 1 + (int)((bounds.high.x - bounds.low.x) * buckets->per_metre) : 0;
    buckets->strips = any ? 1 + (int)((bounds.high.z - bounds.low.z) * buckets->per_metre) : 0;
    int kept = FEWEST_STRIPS;
    while (kept < buckets->strips && kept * buckets->columns < most)
        kept *= 2;
    buckets->strip_mask = kept - 1;
    buckets->starts.count = min_int(kept, buckets->strips) * buckets->columns + 2;
    ARRAY_RESERVE(buckets->starts, buckets->starts.count);
    memset(buckets->starts.items, 0, (size_t)buckets->starts.count * sizeof(int32_t));
}

// Each start is left one place late, and comes to be that of the next bucket as numbers are taken.
int32_t buckets_number(Buckets *buckets, int32_t first)
{
    int32_t *starts = buckets->starts.items;
#pragma GCC unroll 16
    for (int i = 0, count = buckets->starts.count; i < count; i++) {
        first += starts[i];
        starts[i] = first;
    }
    return first;
}
