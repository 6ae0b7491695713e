// A duty tree, drawn to be read down the page: each state has a row, under the one that leads to
// it, with when it begins and ends.
#pragma once

#include "ui/canvas.h"
#include "ui/routine.h"

// Prunes what there is no room for. Returns the node under the pointer, or -1.
int routine_chart_draw(Canvas *canvas, Box box, const World *world, Routine *routine,
                       vec2s pointer);
