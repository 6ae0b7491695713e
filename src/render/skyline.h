// How high the ground rises round the eye, by bearing and distance. What lies wholly below that is
// behind a hill, and need not be drawn. Needs no OpenGL.
#pragma once

#include "sim/read_world.h"

enum { SKYLINE_BEARINGS = 360, SKYLINE_RINGS = 28 };

// All zero hides nothing.
typedef struct Skyline {
    vec3s eye;
    bool is_traced[SKYLINE_BEARINGS];
    float slopes[SKYLINE_RINGS][SKYLINE_BEARINGS]; // the steepest to the ground, out to each ring
} Skyline;

// Traces the bearings within `half_angle` degrees of a yaw.
void skyline_trace(Skyline *skyline, const Terrain *terrain, vec3s eye, float yaw,
                   float half_angle);

// Whether all of an upright cylinder is hidden, given the middle of its top.
bool skyline_hides(const Skyline *skyline, vec3s top, float radius);
