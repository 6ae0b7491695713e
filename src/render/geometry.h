// Small sums that many parts of the picture share.
#pragma once

#include <cglm/struct/affine.h>

#include "core/maths.h"

// In degrees. Things that are each turned by this from the last never line up.
#define GOLDEN_ANGLE 137.5f

// A stretch of an axis.
typedef struct Interval {
    float low, high;
} Interval;

// From 0 up to 1, for a negative value too.
static inline float fraction(float value)
{
    return value - floorf(value);
}

// From a model's space to the world's, for one that stands at a position and faces a yaw.
static inline mat4s matrix_at(vec3s position, float yaw)
{
    return glms_rotate_y(glms_translate_make(position), glm_rad(-yaw));
}
