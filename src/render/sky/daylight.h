// The light of a moment: the sun or the moon, and the colours of the sky in this weather.
#pragma once

#include "render/view.h"

// As laid out in shaders/scene.glsl.
typedef struct Daylight {
    vec4s sun_and_darkness; // towards the sun, or at night the moon
    vec4s sunlight, skylight, horizon, sunward_horizon, zenith;
} Daylight;

// What the regions round the eye do to the air.
typedef struct Air {
    vec4s colour;    // by day
    float haze;      // how much of that the sky takes on, from 0 to 1
    float thickness; // 1 over how far one can see, or 0
} Air;

Air daylight_air(const View *view);

Daylight daylight_of(const View *view);
bool daylight_is_moonlight(const View *view);

// How far off the haze hides everything, given how far that is on a clear day.
float daylight_haze_distance(const View *view, float when_clear);
