// A grid of square buckets over a box, into which points are sorted, strip after strip.
//
// Its size follows the number of points, and not the map: if the box is too large for that, strips
// that are far apart share their buckets. So whoever looks in one has to check distances.
#pragma once

#include "core/maths.h"
#include "core/memory.h"

typedef struct Bounds {
    Vec2 low, high;
} Bounds;

#define NO_BOUNDS ((Bounds){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

static inline void bounds_take_in(Bounds *bounds, Vec2 point)
{
    *bounds = (Bounds){{min_float(bounds->low.x, point.x), min_float(bounds->low.z, point.z)},
                       {max_float(bounds->high.x, point.x), max_float(bounds->high.z, point.z)}};
}

// The same for many at once, whose coordinates are `stride` bytes apart.
static inline void bounds_take_in_all(Bounds *bounds, const void *x, const void *z, size_t stride,
                                      int count)
{
    float west = bounds->low.x;
    float north = bounds->low.z;
    float east = bounds->high.x;
    float south = bounds->high.z;
#pragma omp simd reduction(min : west, north) reduction(max : east, south)
    for (int i = 0; i < count; i++) {
        const Vec2 point = {*(const float *)((const char *)x + (size_t)i * stride),
                            *(const float *)((const char *)z + (size_t)i * stride)};
        west = min_float(west, point.x);
        north = min_float(north, point.z);
        east = max_float(east, point.x);
        south = max_float(south, point.z);
    }
    *bounds = (Bounds){{west, north}, {east, south}};
}

// All zero is empty.
typedef struct Buckets {
    Vec2 origin;
    float per_metre;
    int columns, strips;
    int strip_mask;
    ARRAY(int32_t) starts; // by bucket, the number of its first point; and two more
} Buckets;

// To sort: lay them out, `tally` each point's bucket, number them from `first`, and then `take` a
// number for each point. `most` is about how many buckets there may be. Numbering returns the first
// number that is left over.
void buckets_lay_out(Buckets *buckets, Bounds bounds, float side, int most);
int32_t buckets_number(Buckets *buckets, int32_t first);

static inline void buckets_tally(Buckets *buckets, int bucket)
{
    buckets->starts.items[bucket + 2]++;
}

static inline int32_t buckets_take(Buckets *buckets, int bucket)
{
    return buckets->starts.items[bucket + 1]++;
}

// That of a place, or the nearest to it.
static inline int buckets_column(const Buckets *buckets, float x)
{
    return (int)clamp((x - buckets->origin.x) * buckets->per_metre, 0,
                      (float)(buckets->columns - 1));
}

static inline int buckets_strip(const Buckets *buckets, float z)
{
    return (int)clamp((z - buckets->origin.z) * buckets->per_metre, 0,
                      (float)(buckets->strips - 1));
}

static inline int bucket_in(const Buckets *buckets, int strip, int column)
{
    return (strip & buckets->strip_mask) * buckets->columns + column;
}

// For a point within the bounds.
static inline int bucket_holding(const Buckets *buckets, Vec2 point)
{
    return bucket_in(buckets, (int)((point.z - buckets->origin.z) * buckets->per_metre),
                     (int)((point.x - buckets->origin.x) * buckets->per_metre));
}

// Yields the number of at least every point within a distance of a place. All zero yields none.
typedef struct Nearby {
    const Buckets *buckets;
    int32_t next, end;
    int west, east, strip, strips_left;
} Nearby;

static inline Nearby nearby(const Buckets *buckets, Vec2 place, float distance)
{
    if (buckets->strips == 0)
        return (Nearby){0};
    const int north = buckets_strip(buckets, place.z - distance);
    return (Nearby){
        .buckets = buckets,
        .west = buckets_column(buckets, place.x - distance),
        .east = buckets_column(buckets, place.x + distance),
        .strip = north,
        .strips_left =
            1 + min_int(buckets_strip(buckets, place.z + distance) - north, buckets->strip_mask),
    };
}

// Sets `next` and `end` to the run of points in the next strip, which may be empty. False after the
// last.
static inline bool nearby_next_run(Nearby *near)
{
    if (near->strips_left == 0)
        return false;
    near->strips_left--;
    const int32_t *starts =
        near->buckets->starts.items + bucket_in(near->buckets, near->strip++, 0);
    near->next = starts[near->west];
    near->end = starts[near->east + 1];
    return true;
}

// Negative after the last.
static inline int32_t nearby_next(Nearby *near)
{
    while (near->next == near->end)
        if (!nearby_next_run(near))
            return -1;
    return near->next++;
}
