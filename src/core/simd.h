// Vector instructions. Each lane does IEEE arithmetic of its own, so a result has the same bits at
// any width, and with none.
#pragma once

#include <stdint.h>
#include <string.h>

// For a function whose loops the compiler turns into them. Where it can choose at run time, it also
// makes a version for processors with wider ones.
#if defined(__x86_64__) && defined(__linux__) && defined(__OPTIMIZE__) && !defined(__clang__) &&   \
    !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#define VECTORISED __attribute__((flatten, target_clones("avx2", "default")))
#else
#define VECTORISED __attribute__((flatten))
#endif

typedef float Float4 __attribute__((vector_size(16)));
typedef int32_t Int4 __attribute__((vector_size(16)));

static inline Float4 float4_load(const void *four)
{
    Float4 lanes;
    memcpy(&lanes, four, sizeof lanes);
    return lanes;
}

static inline void float4_store(void *four, Float4 lanes)
{
    memcpy(four, &lanes, sizeof lanes);
}

static inline Int4 int4_load(const void *four)
{
    Int4 lanes;
    memcpy(&lanes, four, sizeof lanes);
    return lanes;
}

// A bit for each lane in which a comparison held.
static inline unsigned int4_bits(Int4 held)
{
#ifdef __SSE__
    return (unsigned)__builtin_ia32_movmskps((Float4)held);
#else
    return (unsigned)((held[0] & 1) | (held[1] & 2) | (held[2] & 4) | (held[3] & 8));
#endif
}

static inline int bits_set_in_four(unsigned bits)
{
    static const uint8_t counts[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    return counts[bits];
}
