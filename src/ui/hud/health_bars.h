// The health of what the player has lately struck: over its head or, when it is too tall or too
// near for that, under the compass with its name.
#pragma once

#include "render/view.h"
#include "ui/draw/canvas.h"

// `boss` has a bar of its own. `top` is where what hangs under the compass ends; returns the same.
float health_bars_draw(Canvas *canvas, const View *view, Entity boss, float top);
