#include "terrain/noise.h"

// Compiled here, not linked from the system, so that it is built with this project's
// floating-point flags and gives the same island everywhere.
#define STB_PERLIN_IMPLEMENTATION
#include <stb_perlin.h>

#include "core/random.h"

float noise_at(uint64_t seed, Vec2 point, float size, int octaves)
{
    const float period = 256;
    Random random = {seed};
    float strength = 1.4f;
    float sum = 0;
    for (int octave = 0; octave < octaves; octave++) {
        const float x = point.x / size + period * random_unit(&random);
        const float z = point.z / size + period * random_unit(&random);
        sum += strength * stb_perlin_noise3(x, period * random_unit(&random), z, 0, 0, 0);
        size /= 2;
        strength /= 2;
    }
    return sum;
}
