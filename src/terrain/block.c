#include "terrain/block.h"

#include "core/memory.h"

Vec2 block_nearest_point(const Block *block, Vec2 point)
{
    const Vec2 offset = vec2_sub(point, block->centre);
    const Vec2 side = vec2_right(block->axis);
    const float along = vec2_dot(offset, block->axis);
    const float across = vec2_dot(offset, side);
    // By what lies beyond it, so that a point inside is given back exactly.
    const Vec2 within =
        vec2_along(point, block->axis, clamp(along, -block->half.x, block->half.x) - along);
    return vec2_along(within, side, clamp(across, -block->half.z, block->half.z) - across);
}

static float rise_at(const Block *block, Vec2 point)
{
    return vec2_dot(block->slope, vec2_sub(block_nearest_point(block, point), block->centre));
}

HeightRange block_heights(const Block *block, Vec2 centre, float radius)
{
    if (vec2_is_zero(block->slope))
        return (HeightRange){block->bottom, block->top};
    const Vec2 uphill = vec2_unit(block->slope);
    const float dip = block->is_slab ? rise_at(block, vec2_along(centre, uphill, -radius)) : 0;
    return (HeightRange){block->bottom + dip,
                         block->top + rise_at(block, vec2_along(centre, uphill, radius))};
}

Vec2 block_bounds(const Block *block)
{
    const Vec2 axis = {fabsf(block->axis.x), fabsf(block->axis.z)};
    return (Vec2){axis.x * block->half.x + axis.z * block->half.z,
                  axis.z * block->half.x + axis.x * block->half.z};
}

// The line is clipped by each face in turn.
float block_meets_ray(const Block *block, vec3s from, vec3s to, vec3s *normal)
{
    const Vec2 side = vec2_right(block->axis);
    const Vec2 under = block->is_slab ? block->slope : (Vec2){0, 0};
    const struct {
        vec3s out;
        float distance;
    } faces[] = {
        {at_height(block->axis, 0), block->half.x},
        {at_height(vec2_scale(block->axis, -1), 0), block->half.x},
        {at_height(side, 0), block->half.z},
        {at_height(vec2_scale(side, -1), 0), block->half.z},
        {at_height(vec2_scale(block->slope, -1), 1), block->top},
        {at_height(under, -1), -block->bottom},
    };
    const Vec2 start = vec2_sub(flat(from), block->centre);
    const Vec2 along = vec2_sub(flat(to), flat(from));
    float enters = 0;
    float leaves = 1;
    vec3s met = VEC3(0, 1, 0);
    for (int i = 0; i < COUNT_OF(faces); i++) {
        const vec3s out = faces[i].out;
        const float outside = vec2_dot(flat(out), start) + out.y * from.y - faces[i].distance;
        const float closing = -vec2_dot(flat(out), along) - out.y * (to.y - from.y);
        if (outside > 0 && closing < outside)
            return RAY_MISS;
        if (outside > 0 && outside / closing > enters) {
            enters = outside / closing;
            met = out;
        } else if (outside <= 0 && closing < outside) {
            leaves = min_float(leaves, outside / closing);
        }
    }
    if (enters > leaves)
        return RAY_MISS;
    *normal = met;
    return enters;
}
