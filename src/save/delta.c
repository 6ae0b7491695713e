// After the first row come the words that vary, one at a time down all the rows. Each is the bits
// in which it differs from the one above, without their leading zero bytes. Two bits give its
// length, one worth a byte and the other three, and four rows share a byte of those.
#include "save/delta.h"

#include <string.h>

#include "core/error.h"
#include "core/simd.h"

enum { WORD = sizeof(uint32_t), MOST_WORDS = DELTA_LONGEST_ROW / WORD, CODES_PER_BYTE = 4 };

static inline int32_t word_at(const uint8_t *bytes)
{
    int32_t word;
    memcpy(&word, bytes, WORD);
    return word;
}

static size_t code_bytes(int count)
{
    return (size_t)(count + CODES_PER_BYTE - 1) / CODES_PER_BYTE;
}

size_t delta_bound(size_t row_size, int count)
{
    return row_size * (size_t)(count + 1) + row_size / WORD * code_bytes(count) + 2 * WORD;
}

// A bit for each word that is not the same in every row.
static uint32_t find_varying(const uint8_t *rows, size_t row_size, int count)
{
    const size_t size = row_size * (size_t)count;
    uint32_t varying = 0;
    for (size_t first = 0; first < row_size; first += sizeof(Int4)) {
        Int4 differing = {0};
        size_t at = row_size + first;
        for (; at + sizeof(Int4) <= size; at += row_size)
            differing |= int4_load(rows + at) ^ int4_load(rows + at - row_size);
        for (; at < size; at += row_size)
            for (size_t i = 0; i < 4 && at + i * WORD < size; i++)
                differing[i] |=
                    word_at(rows + at + i * WORD) != word_at(rows + at + i * WORD - row_size);
        varying |= int4_bits(differing != 0) << first / WORD;
    }
    return varying & UINT32_MAX >> (MOST_WORDS - row_size / WORD);
}

// Returns the end of what it has written.
static inline uint8_t *pack_four(uint8_t *packed, Int4 words, int32_t above, uint8_t *codes)
{
    const Int4 differences = words ^ (Int4) { above, words[0], words[1], words[2] };
    const Int4 has_three = differences >> 8 != 0;
    const Int4 has_one = (differences >> 24 != 0) | ((differences != 0) & ~has_three);
    const Int4 lengths = (has_one & 1) + (has_three & 3);
    *codes = (uint8_t)(int4_bits(has_one) | int4_bits(has_three) << CODES_PER_BYTE);
#pragma GCC unroll 4
    for (int lane = 0; lane < CODES_PER_BYTE; lane++) {
        memcpy(packed, &(int32_t){differences[lane]}, WORD);
        packed += lengths[lane];
    }
    return packed;
}

static uint8_t *pack_word(uint8_t *packed, const uint8_t *word, size_t row_size, int count)
{
    uint8_t *codes = packed;
    int32_t above = word_at(word);
    packed += code_bytes(count);
    for (; count >= CODES_PER_BYTE; count -= CODES_PER_BYTE, word += CODES_PER_BYTE * row_size) {
        const Int4 words = {word_at(word), word_at(word + row_size), word_at(word + 2 * row_size),
                            word_at(word + 3 * row_size)};
        packed = pack_four(packed, words, above, codes++);
        above = words[3];
    }
    if (count == 0)
        return packed;
    Int4 rest = {0}; // filled out with the last, which takes no room
    for (int lane = 0; lane < CODES_PER_BYTE; lane++)
        rest[lane] = word_at(word + row_size * (size_t)(lane < count ? lane : count - 1));
    return pack_four(packed, rest, above, codes);
}

uint8_t *delta_pack(uint8_t *packed, const void *rows, size_t row_size, int count)
{
    ASSERT(row_size >= WORD && row_size % WORD == 0 && row_size <= DELTA_LONGEST_ROW && count > 0);
    const uint32_t varying = find_varying(rows, row_size, count);
    memcpy(packed, &varying, WORD);
    memcpy(packed + WORD, rows, row_size);
    packed += WORD + row_size;
    for (uint32_t left = varying; left; left &= left - 1)
        packed =
            pack_word(packed, (const uint8_t *)rows + WORD * __builtin_ctz(left), row_size, count);
    return packed;
}

const uint8_t *delta_unpack(const uint8_t *packed, void *rows, size_t row_size, int count)
{
    static const int32_t masks[] = {0, 0xFF, 0xFFFF, 0xFFFFFF, -1};
    const uint32_t varying = (uint32_t)word_at(packed);
    for (int row = 0; row < count; row++)
        memcpy((uint8_t *)rows + row_size * (size_t)row, packed + WORD, row_size);
    packed += WORD + row_size;
    for (uint32_t left = varying; left; left &= left - 1) {
        uint8_t *word = (uint8_t *)rows + WORD * __builtin_ctz(left);
        const uint8_t *codes = packed;
        int32_t value = word_at(word);
        packed += code_bytes(count);
        for (unsigned row = 0; row < (unsigned)count; row++, word += row_size) {
            const unsigned code = (unsigned)codes[row / CODES_PER_BYTE] >> row % CODES_PER_BYTE;
            const unsigned length = (code & 1) + 3 * (code >> CODES_PER_BYTE & 1);
            value ^= word_at(packed) & masks[length];
            packed += length;
            memcpy(word, &value, WORD);
        }
    }
    return packed;
}
