// Turns an array of structs into an array for each member, and back, for four floats that follow
// each other in the struct. Loops over the separate arrays can then use vector instructions.
#pragma once

#include "core/simd.h"

// Four rows of four floats.
typedef struct Matrix4 {
    Float4 a, b, c, d;
} Matrix4;

static inline Matrix4 matrix4_interleaved(Matrix4 m)
{
    return (Matrix4){{m.a[0], m.c[0], m.a[1], m.c[1]},
                     {m.a[2], m.c[2], m.a[3], m.c[3]},
                     {m.b[0], m.d[0], m.b[1], m.d[1]},
                     {m.b[2], m.d[2], m.b[3], m.d[3]}};
}

static inline Matrix4 matrix4_transposed(Matrix4 rows)
{
    return matrix4_interleaved(matrix4_interleaved(rows));
}

// An array for each of the four members.
typedef struct FloatColumns {
    float *a, *b, *c, *d;
} FloatColumns;

// `first` points at the first of those floats, and `size` is that of a struct.
static inline void transpose_to_columns(const void *first, size_t size, int count, FloatColumns to)
{
    const char *row = first;
    int i = 0;
    for (; i + 4 <= count; i += 4, row += 4 * size) {
        const Matrix4 m =
            matrix4_transposed((Matrix4){float4_load(row), float4_load(row + size),
                                         float4_load(row + 2 * size), float4_load(row + 3 * size)});
        float4_store(to.a + i, m.a);
        float4_store(to.b + i, m.b);
        float4_store(to.c + i, m.c);
        float4_store(to.d + i, m.d);
    }
    for (; i < count; i++, row += size) {
        const Float4 four = float4_load(row);
        to.a[i] = four[0];
        to.b[i] = four[1];
        to.c[i] = four[2];
        to.d[i] = four[3];
    }
}

// The way back.
static inline void transpose_to_rows(void *first, size_t size, int count, FloatColumns from)
{
    char *row = first;
    int i = 0;
    for (; i + 4 <= count; i += 4, row += 4 * size) {
        const Matrix4 m =
            matrix4_transposed((Matrix4){float4_load(from.a + i), float4_load(from.b + i),
                                         float4_load(from.c + i), float4_load(from.d + i)});
        float4_store(row, m.a);
        float4_store(row + size, m.b);
        float4_store(row + 2 * size, m.c);
        float4_store(row + 3 * size, m.d);
    }
    for (; i < count; i++, row += size)
        float4_store(row, (Float4){from.a[i], from.b[i], from.c[i], from.d[i]});
}
