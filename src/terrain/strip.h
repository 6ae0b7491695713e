// What the parts of the island generator share: its noise fields, which are read a strip at a time.
#pragma once

#include "core/random.h"
#include "terrain/noise.h"

// Each has a random stream of its own, so that changing one leaves the others alone.
typedef enum NoiseField {
    NOISE_LAYOUT,
    NOISE_COAST,
    NOISE_ROLL,
    NOISE_UPLAND,
    NOISE_RIDGES,
    NOISE_CRAGS,
    NOISE_WOODS,
    NOISE_SHORE,
    NOISE_PONDS,
    NOISE_BORDERS,
    NOISE_HUMMOCKS,
    NOISE_POOLS,
    NOISE_CONES,
} NoiseField;

// Values at points a metre apart, eastward.
typedef struct Strip {
    float at[NOISE_STRIP];
} Strip;

static inline Strip strip_of(float value)
{
    Strip strip;
    for (int i = 0; i < NOISE_STRIP; i++)
        strip.at[i] = value;
    return strip;
}

static inline float island_noise_at(uint64_t seed, NoiseField which, Vec2 point, float size,
                                    int octaves)
{
    return noise_at(random_stream(seed, which).state, point, size, octaves);
}

static inline Strip island_noise_strip(uint64_t seed, NoiseField which, Vec2 first, float size,
                                       int octaves)
{
    Strip strip;
    noise_strip(random_stream(seed, which).state, first, size, octaves, strip.at);
    return strip;
}

static inline Vec2 east_of(Vec2 point, int metres)
{
    return (Vec2){point.x + (float)metres, point.z};
}

// True if any of the strip that begins at `first` is within a distance of a point.
static inline bool strip_is_within(Vec2 first, Vec2 point, float distance)
{
    const Vec2 nearest = {clamp(point.x, first.x, first.x + NOISE_STRIP), first.z};
    return vec2_distance(nearest, point) < distance;
}

// True if any of its values is at least so much.
static inline bool strip_reaches(const Strip *strip, float least)
{
    int count = 0;
    for (int i = 0; i < NOISE_STRIP; i++)
        count += strip->at[i] >= least;
    return count > 0;
}
