// A duty tree, drawn to be read down the page: each state has a row, under the one that leads to
// it, with when it begins and ends.
#pragma once

#include "ui/brains/duty_tree.h"
#include "ui/draw/canvas.h"

// Prunes what there is no room for. Returns the node under the pointer, or -1.
int duty_tree_chart_draw(Canvas *canvas, Box box, const World *world, DutyTree *tree,
                         vec2s pointer);
