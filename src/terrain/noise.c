#include "terrain/noise.h"

// Compiled here, not linked from the system, so that it is built with this project's
// floating-point flags and gives the same island everywhere.
#define STB_PERLIN_IMPLEMENTATION
#include <stb_perlin.h>

#include "core/random.h"
#include "core/simd.h"

#define FIRST_STRENGTH 1.4f

enum { PERIOD = 256, LANES = 8 };

// Each octave is a level slice through the lattice, at a place of its own.
static vec3s next_offset(Random *random)
{
    const float x = PERIOD * random_unit(random);
    const float z = PERIOD * random_unit(random);
    return VEC3(x, PERIOD * random_unit(random), z);
}

float noise_at(uint64_t seed, Vec2 point, float size, int octaves)
{
    Random random = {seed};
    float strength = FIRST_STRENGTH;
    float sum = 0;
    for (int octave = 0; octave < octaves; octave++) {
        const vec3s offset = next_offset(&random);
        sum += strength * stb_perlin_noise3(point.x / size + offset.x, offset.y,
                                            point.z / size + offset.z, 0, 0, 0);
        size /= 2;
        strength /= 2;
    }
    return sum;
}

// The rest is stb_perlin_noise3 for a line along x. Its look-ups are done once for each cube that
// the line crosses. Its arithmetic is kept in the same order, so that it rounds alike.

// A corner's gradient times the way from it to the line, term by term.
typedef struct Gradient {
    float slope, y_term, z_term;
} Gradient;

// Where the line passes from one cube of the lattice to the next.
typedef struct Face {
    Gradient corners[2][2]; // by y, and then by z
} Face;

static Face face_at(int x, float y, float z)
{
    const int bottom = floor_int(y);
    const int north = floor_int(z);
    Face face;
    for (int up = 0; up < 2; up++)
        for (int south = 0; south < 2; south++) {
            const int mixed =
                stb__perlin_randtab[stb__perlin_randtab[x % PERIOD] + (bottom + up) % PERIOD];
            const int which = stb__perlin_randtab_grad_idx[mixed + (north + south) % PERIOD];
            face.corners[up][south] =
                (Gradient){stb__perlin_grad(which, 1, 0, 0),
                           stb__perlin_grad(which, 0, 1, 0) * (y - (float)bottom - (float)up),
                           stb__perlin_grad(which, 0, 0, 1) * (z - (float)north - (float)south)};
        }
    return face;
}

static float ease(float share)
{
    return ((share * 6 - 15) * share + 10) * share * share * share;
}

static float edge_value(const Gradient ends[2], float x, float eased_z)
{
    return mix(ends[0].slope * x + ends[0].y_term + ends[0].z_term,
               ends[1].slope * x + ends[1].y_term + ends[1].z_term, eased_z);
}

static float face_value(const Face *face, float x, float eased_y, float eased_z)
{
    return mix(edge_value(face->corners[0], x, eased_z), edge_value(face->corners[1], x, eased_z),
               eased_y);
}

// Both arrays have LANES to spare: a cube's last step runs over into the next, which corrects it.
static void sample_line(const float *restrict xs, float y, float z, float *restrict samples)
{
    const float eased_y = ease(y - floorf(y));
    const float eased_z = ease(z - floorf(z));
    for (int first = 0; first < NOISE_STRIP;) {
        const int cube = floor_int(xs[first]);
        const Face west = face_at(cube, y, z);
        const Face east = face_at(cube + 1, y, z);
        do {
            for (int lane = 0; lane < LANES; lane++) {
                const float x = xs[first + lane] - (float)cube;
                samples[first + lane] = mix(face_value(&west, x, eased_y, eased_z),
                                            face_value(&east, x - 1, eased_y, eased_z), ease(x));
            }
            first += LANES;
        } while (first < NOISE_STRIP && xs[first] < (float)(cube + 1));
        while (xs[first - 1] >= (float)(cube + 1))
            first--;
    }
}

VECTORISED void noise_strip(uint64_t seed, Vec2 first, float size, int octaves,
                            float values[NOISE_STRIP])
{
    Random random = {seed};
    float strength = FIRST_STRENGTH;
    memset(values, 0, sizeof(float[NOISE_STRIP]));
    for (int octave = 0; octave < octaves; octave++) {
        const vec3s offset = next_offset(&random);
        float xs[NOISE_STRIP + LANES];
        float samples[NOISE_STRIP + LANES];
        for (int i = 0; i < NOISE_STRIP + LANES; i++)
            xs[i] = (first.x + (float)i) / size + offset.x;
        sample_line(xs, offset.y, first.z / size + offset.z, samples);
        for (int i = 0; i < NOISE_STRIP; i++)
            values[i] += strength * samples[i];
        size /= 2;
        strength /= 2;
    }
}
