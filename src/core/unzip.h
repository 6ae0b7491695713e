// Copying four floats that follow each other in a struct, from an array of such structs to an array
// for each, and back.
#pragma once

#include "core/simd.h"

typedef struct Quad {
    Float4 a, b, c, d;
} Quad;

static inline Quad quad_interleaved(Quad q)
{
    return (Quad){{q.a[0], q.c[0], q.a[1], q.c[1]},
                  {q.a[2], q.c[2], q.a[3], q.c[3]},
                  {q.b[0], q.d[0], q.b[1], q.d[1]},
                  {q.b[2], q.d[2], q.b[3], q.d[3]}};
}

static inline Quad quad_transposed(Quad rows)
{
    return quad_interleaved(quad_interleaved(rows));
}

typedef struct Unzipped {
    float *a, *b, *c, *d;
} Unzipped;

// `first` points at the first of those floats, and `size` is that of a struct.
static inline void unzip(const void *first, size_t size, int count, Unzipped to)
{
    const char *row = first;
    int i = 0;
    for (; i + 4 <= count; i += 4, row += 4 * size) {
        const Quad q =
            quad_transposed((Quad){float4_load(row), float4_load(row + size),
                                   float4_load(row + 2 * size), float4_load(row + 3 * size)});
        float4_store(to.a + i, q.a);
        float4_store(to.b + i, q.b);
        float4_store(to.c + i, q.c);
        float4_store(to.d + i, q.d);
    }
    for (; i < count; i++, row += size) {
        const Float4 four = float4_load(row);
        to.a[i] = four[0];
        to.b[i] = four[1];
        to.c[i] = four[2];
        to.d[i] = four[3];
    }
}

static inline void zip(void *first, size_t size, int count, Unzipped from)
{
    char *row = first;
    int i = 0;
    for (; i + 4 <= count; i += 4, row += 4 * size) {
        const Quad q = quad_transposed((Quad){float4_load(from.a + i), float4_load(from.b + i),
                                              float4_load(from.c + i), float4_load(from.d + i)});
        float4_store(row, q.a);
        float4_store(row + size, q.b);
        float4_store(row + 2 * size, q.c);
        float4_store(row + 3 * size, q.d);
    }
    for (; i < count; i++, row += size)
        float4_store(row, (Float4){from.a[i], from.b[i], from.c[i], from.d[i]});
}
