// After the first row come the words that vary, one at a time down all the rows. Each is the bits
// in which it differs from the one above, without their leading zero bytes.
#include "save/delta.h"

#include <string.h>

#include "core/error.h"
#include "core/simd.h"

enum { WORD = sizeof(uint32_t), MOST_WORDS = DELTA_LONGEST_ROW / WORD, CODES_PER_BYTE = 4 };

// A code of two bits gives the length.
static const uint8_t lengths[] = {0, 1, 3, 4};

static inline uint32_t word_at(const uint8_t *bytes)
{
    uint32_t word;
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

uint8_t *delta_pack(uint8_t *packed, const void *rows, size_t row_size, int count)
{
    ASSERT(row_size % WORD == 0 && row_size <= DELTA_LONGEST_ROW && count > 0);
    const uint32_t varying = find_varying(rows, row_size, count);
    memcpy(packed, &varying, WORD);
    memcpy(packed + WORD, rows, row_size);
    packed += WORD + row_size;
    for (uint32_t left = varying; left; left &= left - 1) {
        const uint8_t *word = (const uint8_t *)rows + WORD * __builtin_ctz(left);
        uint8_t *codes = packed;
        uint32_t above = word_at(word);
        unsigned recent = 0;
        packed += code_bytes(count);
        for (unsigned row = 0; row < (unsigned)count; row++, word += row_size) {
            const uint32_t difference = word_at(word) ^ above;
            const unsigned code =
                (unsigned)(difference > 0) + (difference > UINT8_MAX) + (difference > 0xFFFFFF);
            above ^= difference;
            memcpy(packed, &difference, WORD);
            packed += lengths[code];
            recent = recent >> 2 | code << 6;
            codes[row / CODES_PER_BYTE] = (uint8_t)recent;
        }
        codes[code_bytes(count) - 1] = (uint8_t)(recent >> 2 * (-count & (CODES_PER_BYTE - 1)));
    }
    return packed;
}

const uint8_t *delta_unpack(const uint8_t *packed, void *rows, size_t row_size, int count)
{
    static const uint32_t masks[] = {0, UINT8_MAX, 0xFFFFFF, UINT32_MAX};
    const uint32_t varying = word_at(packed);
    for (int row = 0; row < count; row++)
        memcpy((uint8_t *)rows + row_size * (size_t)row, packed + WORD, row_size);
    packed += WORD + row_size;
    for (uint32_t left = varying; left; left &= left - 1) {
        uint8_t *word = (uint8_t *)rows + WORD * __builtin_ctz(left);
        const uint8_t *codes = packed;
        uint32_t value = word_at(word);
        packed += code_bytes(count);
        for (unsigned row = 0; row < (unsigned)count; row++, word += row_size) {
            const unsigned code = codes[row / CODES_PER_BYTE] >> 2 * (row % CODES_PER_BYTE) & 3;
            value ^= word_at(packed) & masks[code];
            packed += lengths[code];
            memcpy(word, &value, WORD);
        }
    }
    return packed;
}
