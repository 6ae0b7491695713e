// What shows from afar that a place has something to give: smoke, a shaft of light, or birds.
#pragma once

#include "render/figures.h"
#include "render/view.h"

// `range` is how far off ordinary things are drawn.
void place_signals_add(Figures *figures, Triangles *translucent, const View *view, float range);
