// What shows that a creature reels, or is rooted: stars, the glow of an open weak point, and
// thorns.
#pragma once

#include "render/figures.h"
#include "render/view.h"

void status_effects_add(Figures *figures, const View *view);

// Adds translucent triangles, to be drawn unlit.
void status_effects_add_glows(Triangles *triangles, const View *view);
