// Seeded random numbers (SplitMix64) and the hash built on the same mixing step. A stream is one
// integer, so every creature can own one and none disturbs another's.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct Random {
    uint64_t state;
} Random;

// Folds a value into a running hash.
static inline uint64_t hash_mix(uint64_t hash, uint64_t value)
{
    uint64_t mixed = hash + 0x9e3779b97f4a7c15U * (value + 1);
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31);
}

// Folds bytes into a running hash.
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);

// One of the independent streams that a seed gives.
static inline Random random_stream(uint64_t seed, uint64_t stream)
{
    return (Random){hash_mix(hash_mix(0, seed), stream)};
}

static inline uint64_t random_next(Random *random)
{
    return hash_mix(0, random->state++);
}

// Uniform from 0 up to, but not including, 1.
static inline float random_unit(Random *random)
{
    return (float)(random_next(random) >> 40) / (float)(1 << 24);
}

static inline float random_between(Random *random, float low, float high)
{
    return low + (high - low) * random_unit(random);
}

// Uniform from 0 to count - 1.
static inline int random_below(Random *random, int count)
{
    return (int)(((random_next(random) >> 32) * (uint64_t)count) >> 32);
}
