// The light of a moment: the sun or the moon, the colours of the sky in this weather, and the
// nearest lamps.
#pragma once

#include "render/view.h"

enum { MOST_LAMPS = 6 };

// A flame, or the core of a companion.
typedef struct Lamp {
    vec4s position_and_reach;
    vec4s colour;
} Lamp;

// As laid out in shaders/scene.glsl.
typedef struct Daylight {
    vec4s sun_and_darkness; // towards the sun, or at night the moon
    vec4s sunlight, skylight, horizon, sunward_horizon, zenith;
    Lamp lamps[MOST_LAMPS]; // a reach of 0 ends the list
} Daylight;

Daylight daylight_of(const View *view);

// How far off the haze hides everything, given how far that is on a clear day.
float daylight_haze_distance(const View *view, float when_clear);
