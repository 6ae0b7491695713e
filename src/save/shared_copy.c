#include "save/shared_copy.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

enum { BLOCK_SIZE = 4096 };

typedef struct Block {
    size_t users, size;
    char bytes[];
} Block;

static int count_blocks(const SharedCopy *copy)
{
    return (int)((copy->size + BLOCK_SIZE - 1) / BLOCK_SIZE);
}

static SharedCopy begin_copy(size_t size, size_t *held)
{
    SharedCopy copy = {.size = size};
    copy.blocks = NEW(Block *, count_blocks(&copy));
    *held += sizeof(Block *) * (size_t)count_blocks(&copy);
    return copy;
}

SharedCopy shared_copy_again(const SharedCopy *earlier, size_t *held)
{
    const SharedCopy copy = begin_copy(earlier->size, held);
    for (int i = 0; i < count_blocks(&copy); i++) {
        copy.blocks[i] = earlier->blocks[i];
        copy.blocks[i]->users++;
    }
    return copy;
}

SharedCopy shared_copy_new(const void *bytes, size_t size, const SharedCopy *earlier, size_t *held)
{
    const SharedCopy copy = begin_copy(size, held);
    for (int i = 0; i < count_blocks(&copy); i++) {
        const size_t offset = (size_t)i * BLOCK_SIZE;
        const size_t length = size - offset < BLOCK_SIZE ? size - offset : BLOCK_SIZE;
        const char *part = (const char *)bytes + offset;
        Block *block = i < count_blocks(earlier) ? earlier->blocks[i] : NULL;
        if (!block || block->size != length || memcmp(block->bytes, part, length) != 0) {
            block = memory_resize(NULL, 1, sizeof *block + length);
            *block = (Block){.size = length};
            memcpy(block->bytes, part, length);
            *held += sizeof *block + length;
        }
        block->users++;
        copy.blocks[i] = block;
    }
    return copy;
}

void shared_copy_free(SharedCopy *copy, size_t *held)
{
    for (int i = 0; i < count_blocks(copy); i++) {
        if (--copy->blocks[i]->users > 0)
            continue;
        *held -= sizeof(Block) + copy->blocks[i]->size;
        free(copy->blocks[i]);
    }
    *held -= sizeof(Block *) * (size_t)count_blocks(copy);
    free(copy->blocks);
    *copy = (SharedCopy){0};
}

void shared_copy_read_into(const SharedCopy *copy, void *bytes)
{
    for (int i = 0; i < count_blocks(copy); i++)
        memcpy((char *)bytes + (size_t)i * BLOCK_SIZE, copy->blocks[i]->bytes,
               copy->blocks[i]->size);
}

void *shared_copy_read(const SharedCopy *copy)
{
    void *bytes = memory_new(1, copy->size + 1);
    shared_copy_read_into(copy, bytes);
    return bytes;
}
