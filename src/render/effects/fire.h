// Flames: tongues that writhe and break off, a glow, sparks and smoke; or bubbles, under water. All
// of it follows from the time, so a fire keeps nothing between frames.
#pragma once

#include "render/effects/translucent.h"

typedef struct Flame {
    vec3s foot;
    float height;
    float shelter;  // from the sky; smoke rises only in the open
    uint32_t seed;  // which sets it apart from the next, and stays as it moves
    float distance; // for sorting
} Flame;

typedef ARRAY(Flame) Flames;

// Adds those from `first` up to `end`, which it sorts. With many in view, only the nearest have all
// their trimmings.
void fire_add(Triangles *triangles, const View *view, const Flames *flames, int first, int end);
