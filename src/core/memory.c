#include "core/memory.h"

#include <limits.h>
#include <string.h>

#include "core/error.h"

static void *checked(void *memory)
{
    if (!memory)
        crash("out of memory");
    return memory;
}

static size_t at_least_one(int count)
{
    return count > 0 ? (size_t)count : 1;
}

void *memory_new(int count, size_t size)
{
    return checked(calloc(at_least_one(count), size));
}

void *memory_resize(void *items, int count, size_t size)
{
    return checked(realloc(items, at_least_one(count) * size));
}

void *memory_grow(void *items, int *capacity, int needed, size_t size)
{
    enum { SLACK = 8 };
    *capacity = needed < INT_MAX / 2 ? needed + needed / 2 + SLACK : needed;
    return memory_resize(items, *capacity, size);
}

void memory_remove(void *items, int *count, int first, int removed, size_t size)
{
    if (removed == 0)
        return;
    char *gap = (char *)items + size * (size_t)first;
    *count -= removed;
    memmove(gap, gap + size * (size_t)removed, size * (size_t)(*count - first));
}
