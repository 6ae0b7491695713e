#include "core/random.h"

#include <string.h>

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    const unsigned char *next = bytes;
    for (size_t done = 0; done < size; done += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, next + done, size - done < sizeof word ? size - done : sizeof word);
        hash = hash_mix(hash, word);
    }
    return hash;
}
