#include "core/maths.h"

float sine(float degrees)
{
    float angle = angle_between(0, degrees);
    if (fabsf(angle) > 90)
        angle = (angle > 0 ? 180.0f : -180.0f) - angle;
    if (fabsf(angle) == 90)
        return angle / 90;
    const float x = angle * RADIANS_PER_DEGREE;
    const float xx = x * x;
    const float tail = 1.0f / 362880 - xx * (1.0f / 39916800.0f);
    return x * (1 - xx * (1.0f / 6 - xx * (1.0f / 120 - xx * (1.0f / 5040 - xx * tail))));
}

float cosine(float degrees)
{
    return sine(degrees + 90);
}

float angle_wrap(float degrees)
{
    if (degrees < -360 || degrees >= 720)
        degrees = fmodf(degrees, 360);
    if (degrees < 0)
        degrees += 360;
    return degrees >= 360 ? degrees - 360 : degrees;
}

float angle_between(float from, float to)
{
    const float turn = to - from;
    if (fabsf(turn) <= 180)
        return turn;
    const float wrapped = angle_wrap(turn);
    return wrapped > 180 ? wrapped - 360 : wrapped;
}

Vec2 yaw_direction(float yaw)
{
    return (Vec2){sine(yaw), -cosine(yaw)};
}

float yaw_of(Vec2 direction)
{
    return angle_wrap(arctangent(direction.x, -direction.z));
}

vec3s view_direction(float yaw, float pitch)
{
    return at_height(vec2_scale(yaw_direction(yaw), cosine(pitch)), sine(pitch));
}
