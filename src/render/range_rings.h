// The ranges of the companion whose panel is open, as rings on the ground round its post. Needs no
// OpenGL.
#pragma once

#include "render/view.h"

void range_rings_add(Triangles *triangles, const View *view);
