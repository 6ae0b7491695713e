// Falling rain, its splashes, and bolts of lightning, as translucent triangles. It keeps nothing
// between frames, and needs no OpenGL.
#pragma once

#include "render/view.h"

// `drops` is how many there are in a storm, and `light` is the colour of the sky that they catch.
void rain_add(Triangles *triangles, const View *view, int drops, Colour light);

void rain_add_bolt(Triangles *triangles, const View *view);
