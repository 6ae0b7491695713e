// Allocation and growable arrays. Every size that input can choose is limited where it is read, so
// running out of memory is not an error to pass around: it ends the process.
#pragma once

#include <stddef.h>
#include <stdlib.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Zeroed memory for `count` items; release it with free().
void *memory_new(int count, size_t size) __attribute__((returns_nonnull));
#define NEW(Type, count) ((Type *)memory_new(count, sizeof(Type)))

// Changes the number of items. Added ones are not initialised.
void *memory_resize(void *items, int count, size_t size) __attribute__((returns_nonnull));

// Makes room for at least `needed` items, growing `*capacity` geometrically.
void *memory_grow(void *items, int *capacity, int needed, size_t size)
    __attribute__((returns_nonnull));

// Takes `removed` items out from index `first`, closes the gap, and lowers `*count`.
void memory_remove(void *items, int *count, int first, int removed, size_t size);

// A growable array; all zero is empty.
#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items;                                                                               \
        int count, capacity;                                                                       \
    }

#define ARRAY_RESERVE(array, needed)                                                               \
    ((void)((needed) > (array).capacity &&                                                         \
            ((array).items =                                                                       \
                 memory_grow((array).items, &(array).capacity, needed, sizeof *(array).items))))

// Appends a value, which must not refer to the array itself.
#define ARRAY_PUSH(array, ...)                                                                     \
    (ARRAY_RESERVE(array, (array).count + 1), (void)((array).items[(array).count++] = __VA_ARGS__))

// Removes so many items from index `first` on. The rest keep their order.
#define ARRAY_REMOVE(array, first, removed)                                                        \
    memory_remove((array).items, &(array).count, first, removed, sizeof *(array).items)

#define ARRAY_FREE(array)                                                                          \
    (free((array).items), (array).items = NULL, (void)((array).count = (array).capacity = 0))

// Loops with `item` pointing at each element. The array must not grow meanwhile.
#define ARRAY_EACH(Type, item, array)                                                              \
    for (Type *item = (array).items; item && item < (array).items + (array).count; item++)
