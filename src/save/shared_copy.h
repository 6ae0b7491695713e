// A copy of some memory, in blocks. A block that is the same as in an earlier copy is shared with
// it, so many copies of something that changes little cost little.
#pragma once

#include <stddef.h>

// All zero is empty.
typedef struct SharedCopy {
    struct Block **blocks;
    size_t size;
} SharedCopy;

// `held` keeps count of the bytes that a family of copies has allocated.
SharedCopy shared_copy_new(const void *bytes, size_t size, const SharedCopy *earlier, size_t *held);

// For memory that is known not to have changed, which then need not be read.
SharedCopy shared_copy_again(const SharedCopy *earlier, size_t *held);

void shared_copy_free(SharedCopy *copy, size_t *held);

void shared_copy_read_into(const SharedCopy *copy, void *bytes);

// The bytes in one piece, to be released with free().
void *shared_copy_read(const SharedCopy *copy);
