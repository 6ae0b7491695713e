// The bodies of the living creatures as they were at the start of the tick, sorted by place.
//
// They are in layers, each with buckets of its own: so that the dormant need not be sorted again,
// and so that one giant does not make everyone look far afield.
#pragma once

#include "sim/data/buckets.h"

typedef enum CrowdLayerId {
    LAYER_DORMANT,
    LAYER_DORMANT_GIANTS,
    LAYER_AWAKE,
    LAYER_AWAKE_GIANTS,
    LAYER_COUNT
} CrowdLayerId;

#define GIANT_RADIUS 1.0f // a body that is wider is a giant

// How far a body may have gone, later in the tick.
#define STEP_SINCE_INDEXED 0.2f

typedef struct CrowdLayer {
    Buckets buckets;
    int count;
    float widest; // radius, or 0 if it has nobody
} CrowdLayer;

// So many numbers past the last body may be read.
enum { CROWD_PADDING = 8 };

// All zero is empty. Each of a body's numbers has an array, for the sake of vector instructions.
typedef struct CrowdIndex {
    CrowdLayer layers[LAYER_COUNT];
    uint32_t revision; // of the dormant creatures that their layers were made from
    bool is_current;   // under the present config
    int capacity;
    float *x, *z;
    float *radius; // negative for one that is squeezing past, which makes nobody give way
    Vec2 *velocity;
    int32_t *slot;
    int32_t *scratch; // for the sort
    // The players who are in anyone's way have these numbers, and are in no layer.
    int first_player, end_of_players;
} CrowdIndex;

void crowd_index_free(CrowdIndex *index);

// Makes room for so many bodies, and keeps those that are there.
void crowd_index_reserve(CrowdIndex *index, int count);

// The index of a large crowd does not fit in the cache, and rows are only roughly in its order. So
// what is about to be used of it is prefetched.
static inline bool crowd_index_is_large(const CrowdIndex *index)
{
    enum { MOST_IN_CACHE = 16384 };
    return index->capacity > MOST_IN_CACHE;
}

__attribute__((always_inline)) static inline void crowd_index_prefetch(const CrowdIndex *index,
                                                                       int32_t number)
{
    __builtin_prefetch(&index->x[number]);
    __builtin_prefetch(&index->z[number]);
    __builtin_prefetch(&index->radius[number]);
    __builtin_prefetch(&index->velocity[number]);
    __builtin_prefetch(&index->slot[number]);
}

typedef struct CrowdBody {
    Vec2 position;
    float radius;
    int32_t slot;
} CrowdBody;

typedef struct CrowdQuery {
    const CrowdIndex *index;
    Vec2 place;
    float reach;
    int layer; // the next
    Nearby near;
} CrowdQuery;

// For the bodies that come within `reach` of a place.
static inline CrowdQuery crowd_query(const CrowdIndex *index, Vec2 place, float reach)
{
    return (CrowdQuery){.index = index, .place = place, .reach = reach};
}

// False after the last.
bool crowd_next(CrowdQuery *query, CrowdBody *body);
