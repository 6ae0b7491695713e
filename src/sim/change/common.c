#include "sim/change/common.h"

static int compare_ids(const void *first, const void *second)
{
    const Entity *a = first;
    const Entity *b = second;
    return (a->id > b->id) - (a->id < b->id);
}

void sort_entities_by_id(Entities *entities)
{
    if (entities->count > 1)
        qsort(entities->items, (size_t)entities->count, sizeof(Entity), compare_ids);
}
