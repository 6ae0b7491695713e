// Translucent shapes, which are made afresh for each frame, and drawn last and in order:
// flames, smoke, glows, rain and marks on the ground. A vertex's alpha is its opacity, and its tag
// its sort. Making them needs no OpenGL.
#pragma once

#include "render/view.h"

typedef enum TranslucentSort {
    TRANSLUCENT_MARK,    // in its own colour, whatever the light and the haze
    TRANSLUCENT_LIT,     // as smoke is
    TRANSLUCENT_GLOWING, // as a flame does
    TRANSLUCENT_LIGHT,   // which is added to what is behind it
} TranslucentSort;

// A round patch that faces the eye.
typedef struct Disc {
    vec3s centre;
    float radius;
    float turn;    // degrees
    Colour colour; // in the middle
    float rim;     // the share of that opacity which is left at the edge
    TranslucentSort sort;
} Disc;

// A dark oval on a slope, which fades towards its edge.
typedef struct Shade {
    vec3s centre;
    float width, length; // half of each
    float yaw;
    Vec2 slope;
    float opacity; // in the middle
} Shade;

// One point along a strip.
typedef struct Knot {
    vec3s place;
    float half_width;
    Colour colour;
} Knot;

// A number from 0 to 1 that is always the same for one seed and index.
static inline float hashed_unit(uint32_t seed, int index)
{
    uint32_t bits = (seed + (uint32_t)index * 0x9E3779B9U) * 0x85EBCA6BU;
    bits = (bits ^ bits >> 15) * 0xC2B2AE35U;
    return (float)(bits >> 8) / (1 << 24);
}

// One that would fill much of the picture fades away first.
void translucent_add_disc(Triangles *triangles, const View *view, Disc disc);

// Clear in the middle, and bright at its rim.
void translucent_add_bubble(Triangles *triangles, const View *view, vec3s centre, float radius,
                            float opacity);

// A strip that faces the eye, in one colour from side to side.
void translucent_add_strip(Triangles *triangles, const View *view, const Knot *knots, int count,
                           TranslucentSort sort);

// The same, fading to nothing at either side.
void translucent_add_soft_strip(Triangles *triangles, const View *view, const Knot *knots,
                                int count, TranslucentSort sort);

void translucent_add_shade(Triangles *triangles, const View *view, Shade shade);

// A level ring, sharp on the outside and fading inwards.
void translucent_add_ripple(Triangles *triangles, vec3s centre, float radius, float opacity);
