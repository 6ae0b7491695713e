// Smooth seeded noise.
#pragma once

#include <stdint.h>

#include "core/maths.h"

// Roughly from -1 to 1, with features about `size` metres across. Each octave adds detail of half
// the size and half the strength.
float noise_at(uint64_t seed, Vec2 point, float size, int octaves);

enum { NOISE_STRIP = 64 };

// The same values, to the bit, at `first` and at each metre east of it, but much sooner. No
// coordinate may be negative.
void noise_strip(uint64_t seed, Vec2 first, float size, int octaves, float values[NOISE_STRIP]);
