// Arithmetic that gives the same bits everywhere: scalars, vectors on the ground plane, and
// trigonometry in degrees that uses no libm. X is east and Z south; yaw 0 is north and 90 east.
#pragma once

#include <float.h>
#include <math.h>
#include <stdbool.h>

#include <cglm/struct/vec3.h>

#define PI 3.14159265f
#define ROOT_TWO 1.41421356f
#define RADIANS_PER_DEGREE (PI / 180)

// A point or direction on the ground plane.
typedef struct Vec2 {
    float x, z;
} Vec2;

#define VEC3(x, y, z) ((vec3s){{x, y, z}})

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}
static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}
static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}
static inline int sign_int(int value)
{
    return (value > 0) - (value < 0);
}
static inline float min_float(float a, float b)
{
    return a < b ? a : b;
}
static inline float max_float(float a, float b)
{
    return a > b ? a : b;
}
static inline float clamp(float value, float low, float high)
{
    return max_float(low, min_float(value, high));
}
// The value if it is above 0, or else 0, with no branch.
static inline float positive_part(float value)
{
    return 0.5f * (value + fabsf(value));
}

static inline float square(float value)
{
    return value * value;
}
static inline float mix(float from, float to, float share)
{
    return from + (to - from) * share;
}

static inline int floor_int(float value)
{
    const int truncated = (int)value;
    return truncated - (value < (float)truncated);
}

// 0 at `from`, 1 at `to`, and eased between.
static inline float smooth_step(float from, float to, float value)
{
    const float share = clamp((value - from) / (to - from), 0, 1);
    return share * share * (3 - 2 * share);
}

static inline Vec2 vec2_add(Vec2 a, Vec2 b)
{
    return (Vec2){a.x + b.x, a.z + b.z};
}
static inline Vec2 vec2_sub(Vec2 a, Vec2 b)
{
    return (Vec2){a.x - b.x, a.z - b.z};
}
static inline Vec2 vec2_scale(Vec2 a, float factor)
{
    return (Vec2){a.x * factor, a.z * factor};
}
static inline float vec2_dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.z * b.z;
}
static inline float vec2_length(Vec2 a)
{
    return sqrtf(vec2_dot(a, a));
}
static inline float vec2_distance(Vec2 a, Vec2 b)
{
    return vec2_length(vec2_sub(a, b));
}
static inline bool vec2_is_zero(Vec2 a)
{
    return a.x == 0 && a.z == 0;
}

// The point `distance` times `direction` away from `from`.
static inline Vec2 vec2_along(Vec2 from, Vec2 direction, float distance)
{
    return vec2_add(from, vec2_scale(direction, distance));
}

// A quarter turn to the right.
static inline Vec2 vec2_right(Vec2 a)
{
    return (Vec2){-a.z, a.x};
}

// Length 1, or zero for a vector too short to have a direction.
static inline Vec2 vec2_unit(Vec2 a)
{
    const float length = vec2_length(a);
    return length > 1e-6f ? vec2_scale(a, 1 / length) : (Vec2){0, 0};
}

// Shortened to `most` if it is longer.
static inline Vec2 vec2_limit(Vec2 a, float most)
{
    const float squared = vec2_dot(a, a);
    return squared > most * most ? vec2_scale(a, most / sqrtf(squared)) : a;
}

// A point seen from above.
static inline Vec2 flat(vec3s point)
{
    return (Vec2){point.x, point.z};
}

// A ground point given a height.
static inline vec3s at_height(Vec2 point, float y)
{
    return VEC3(point.x, y, point.z);
}

static inline vec3s raised(vec3s point, float height)
{
    return VEC3(point.x, point.y + height, point.z);
}

// Good to about 1e-6, and exact at multiples of 90.
float sine(float degrees);
float cosine(float degrees);

// The angle of (x, y) from the x axis, in degrees from -180 to 180.
static inline float arctangent(float y, float x)
{
    const float across = fabsf(x);
    const float up = fabsf(y);
    const float ratio = min_float(across, up) / max_float(max_float(across, up), FLT_MIN);
    // Folding the upper part about 45 degrees keeps the series short.
    const bool folded = ratio > ROOT_TWO - 1;
    const float t = folded ? (ratio - 1) / (ratio + 1) : ratio;
    const float tt = t * t;
    const float tail = 1.0f / 9 - tt * (1.0f / 11);
    const float radians = t * (1 - tt * (1.0f / 3 - tt * (1.0f / 5 - tt * (1.0f / 7 - tt * tail))));
    float angle = radians * (1 / RADIANS_PER_DEGREE) + (folded ? 45.0f : 0.0f);
    angle = up > across ? 90 - angle : angle;
    angle = x < 0 ? 180 - angle : angle;
    return y < 0 ? -angle : angle;
}

// The same angle, from 0 up to 360.
float angle_wrap(float degrees);

// The short turn from one angle to another, from -180 to 180.
float angle_between(float from, float to);

// The unit vector that a yaw faces.
Vec2 yaw_direction(float yaw);

// The yaw that faces along a vector.
float yaw_of(Vec2 direction);

// The unit vector of a view; pitch is positive upwards.
vec3s view_direction(float yaw, float pitch);
