#include "render/polygon.h"

#define HAIR 0.001f // a point that is this near to a cut is on it

vec3s polygon_area(const Polygon *polygon)
{
    const vec3s *points = polygon->points;
    vec3s sum = {0};
    for (int i = 2; i < polygon->count; i++)
        sum = glms_vec3_add(sum, glms_vec3_cross(glms_vec3_sub(points[i - 1], points[0]),
                                                 glms_vec3_sub(points[i], points[0])));
    return glms_vec3_scale(sum, 0.5f);
}

vec3s polygon_middle(const Polygon *polygon)
{
    vec3s sum = {0};
    for (int i = 0; i < polygon->count; i++)
        sum = glms_vec3_add(sum, polygon->points[i]);
    return glms_vec3_divs(sum, (float)polygon->count);
}

void polygon_reverse(Polygon *polygon)
{
    for (int first = 1, last = polygon->count - 1; first < last; first++, last--) {
        const vec3s swapped = polygon->points[first];
        polygon->points[first] = polygon->points[last];
        polygon->points[last] = swapped;
    }
}

Interval polygon_reach(const Polygon *polygon, vec3s axis)
{
    Interval reach = {INFINITY, -INFINITY};
    for (int i = 0; i < polygon->count; i++) {
        const float along = glms_vec3_dot(polygon->points[i], axis);
        reach = (Interval){min_float(reach.low, along), max_float(reach.high, along)};
    }
    return reach;
}

static Polygon part_beyond(const Polygon *polygon, vec3s axis, float cut)
{
    Polygon part = {0};
    bool has_area = false;
    for (int i = 0; i < polygon->count && part.count < MOST_POLYGON_POINTS - 1; i++) {
        const vec3s from = polygon->points[i];
        const vec3s to = polygon->points[i + 1 < polygon->count ? i + 1 : 0];
        const float here = glms_vec3_dot(from, axis) - cut;
        const float next = glms_vec3_dot(to, axis) - cut;
        has_area |= here > HAIR;
        if (here >= -HAIR)
            part.points[part.count++] = from;
        if (min_float(here, next) < -HAIR && max_float(here, next) > HAIR)
            part.points[part.count++] = glms_vec3_lerp(from, to, here / (here - next));
    }
    part.count = has_area ? part.count : 0;
    return part;
}

Polygon polygon_strip(const Polygon *polygon, vec3s axis, Interval strip)
{
    const Polygon upper = part_beyond(polygon, axis, strip.low);
    return part_beyond(&upper, glms_vec3_negate(axis), -strip.high);
}
