// Flat, convex polygons, and cutting them into strips.
#pragma once

#include "render/geometry.h"

enum { MOST_POLYGON_POINTS = 10 };

typedef struct Polygon {
    int count; // 0 if nothing is left of it
    vec3s points[MOST_POLYGON_POINTS];
} Polygon;

static inline Polygon polygon_triangle(vec3s a, vec3s b, vec3s c)
{
    return (Polygon){3, {a, b, c}};
}

static inline Polygon polygon_quad(vec3s a, vec3s b, vec3s c, vec3s d)
{
    return (Polygon){4, {a, b, c, d}};
}

// It points out of the side from which the points run anticlockwise, and is as long as the area.
vec3s polygon_area(const Polygon *polygon);

vec3s polygon_middle(const Polygon *polygon);
void polygon_reverse(Polygon *polygon);

// How far it reaches along an axis.
Interval polygon_reach(const Polygon *polygon, vec3s axis);

// The part of it that lies within a stretch of an axis.
Polygon polygon_strip(const Polygon *polygon, vec3s axis, Interval strip);
