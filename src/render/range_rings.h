// The ranges of the companion whose panel is open, as rings on the ground round its post. Needs no
// OpenGL.
#pragma once

#include "render/view.h"

void range_rings_add(Triangles *triangles, const View *view);

// That of the ring of the dial at that index, which its slider has too.
uint32_t range_ring_colour(int dial);
