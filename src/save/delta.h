// Packs rows of plain data that are much like their neighbours, at about the speed of copying them.
// A general compressor takes ten times as long, which would be a stall at every checkpoint.
#pragma once

#include <stddef.h>
#include <stdint.h>

// There is at least one row. It is whole words of four bytes, and at most this long.
enum { DELTA_LONGEST_ROW = 128 };

// The most that packing so many rows can write.
size_t delta_bound(size_t row_size, int count);

// Each returns the end of the packed bytes, after which unpacking may read three more.
uint8_t *delta_pack(uint8_t *packed, const void *rows, size_t row_size, int count);
const uint8_t *delta_unpack(const uint8_t *packed, void *rows, size_t row_size, int count);
