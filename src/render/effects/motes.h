// What drifts in the air near the eye, by what grows below: butterflies and fireflies, leaves,
// spores and embers; and under water, bubbles and shafts of sun.
#pragma once

#include "render/effects/translucent.h"

void motes_add(Triangles *triangles, const View *view, int count);

// Sparks that rise from an assault by night. From a hilltop the slopes are out of sight, and a
// wood hides what is in it, but these show where a horde is all the same.
void motes_add_horde(Triangles *triangles, const View *view);
