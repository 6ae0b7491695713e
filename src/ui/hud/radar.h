// A dial that shows where the attackers are, for a defender who cannot see over the walls. Ahead is
// up.
#pragma once

#include "render/view.h"
#include "ui/draw/canvas.h"

void radar_draw(Canvas *canvas, const View *view);
