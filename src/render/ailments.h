// What shows that a creature reels, or is rooted: stars, the glow of an open weak point, and
// thorns.
#pragma once

#include "render/figures.h"
#include "render/view.h"

void ailments_add(Figures *figures, const View *view);

// Adds translucent triangles, to be drawn unlit.
void ailments_add_glows(Triangles *triangles, const View *view);
