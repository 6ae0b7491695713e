// Finds the creatures near a point. It is rebuilt every tick by sorting them into square cells.
//
// The table of cells wraps round at its edges and is sized by the number of creatures, so its cost
// does not depend on the size of the map. Far-apart cells may share a bucket: callers check
// distances.
#pragma once

#include "core/maths.h"
#include "ecs/ecs.h"

// A creature as it was at the start of the tick.
typedef struct Neighbour {
    Vec2 position, velocity;
    Vec2 step; // that it wants to take
    float radius;
    int32_t slot;
} Neighbour;

// So many entries past the end of any run may be read.
enum { NEIGHBOUR_PADDING = 4 };

// All zero is empty.
typedef struct Neighbours {
    ARRAY(Neighbour) added, sorted;
    ARRAY(int32_t) starts; // by bucket, and one more
    int side;              // of the table; a power of two
    float cells_per_metre;
    float widest, widest_added; // radius
} Neighbours;

void neighbours_free(Neighbours *index);

static inline void neighbours_add(Neighbours *index, Neighbour neighbour)
{
    ARRAY_PUSH(index->added, neighbour);
    index->widest_added = max_float(index->widest_added, neighbour.radius);
}

// Replaces the contents with what has been added since the last sort.
void neighbours_sort(Neighbours *index, float cell_size);

// Yields at least every creature whose centre is within a radius.
typedef struct Nearby {
    const Neighbours *index;
    const Neighbour *next, *end;
    int first_column, columns, row, rows_left;
    int wrapped_columns; // of the current row, still to come
} Nearby;

static inline Nearby nearby(const Neighbours *index, Vec2 centre, float radius)
{
    const float scale = index->cells_per_metre;
    const int west = floor_int((centre.x - radius) * scale);
    const int north = floor_int((centre.z - radius) * scale);
    return (Nearby){
        .index = index,
        .first_column = west & (index->side - 1),
        .columns = min_int(floor_int((centre.x + radius) * scale) - west + 1, index->side),
        .row = north - 1,
        .rows_left = min_int(floor_int((centre.z + radius) * scale) - north + 1, index->side),
    };
}

// Sets `next` and `end` to the next run of creatures, which may be empty. False after the last.
static inline bool nearby_next_run(Nearby *near)
{
    const Neighbours *index = near->index;
    int from = 0;
    int to = near->wrapped_columns;
    near->wrapped_columns = 0;
    if (to == 0) {
        if (near->rows_left-- <= 0)
            return false;
        near->row++;
        from = near->first_column;
        to = min_int(from + near->columns, index->side);
        near->wrapped_columns = from + near->columns - to;
    }
    const int row_start = (near->row & (index->side - 1)) * index->side;
    near->next = index->sorted.items + index->starts.items[row_start + from];
    near->end = index->sorted.items + index->starts.items[row_start + to];
    return true;
}

// Null after the last.
static inline const Neighbour *nearby_next(Nearby *near)
{
    while (near->next == near->end)
        if (!nearby_next_run(near))
            return NULL;
    return near->next++;
}
