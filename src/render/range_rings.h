// The ranges of the companion whose panel is open, as rings on the ground round its post. Needs no
// OpenGL.
#pragma once

#include "render/view.h"

// The ring of the dial `stressed`, from 1, stands out from the rest. With 0 they are alike.
void range_rings_add(Triangles *triangles, const View *view, int stressed);

// That of the ring of the dial at that index, which its slider has too.
uint32_t range_ring_colour(int dial);
