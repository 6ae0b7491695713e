// The few lights that are worked out afresh in each frame: what is carried, and the nearest flames
// out of doors. Buildings have the light of every fixed flame baked in, so they take only the
// first.
#pragma once

#include "render/house/houses.h"

enum { MOST_LAMPS = 6 };

// A flame, or the core of a companion, as shaders/scene.glsl reads it.
typedef struct Lamp {
    vec4s position_and_reach;
    vec4s colour_and_shelter;
} Lamp;

typedef struct Lamps {
    Lamp items[MOST_LAMPS];
    int count;
    int carried;   // how many of them, which come first
    float flicker; // of baked light, about 1
} Lamps;

Lamps lamps_gather(const View *view, const Houses *houses);
