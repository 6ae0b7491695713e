// Keeping a mark in the window when its place is out of view.
#pragma once

#include "render/view.h"
#include "ui/canvas.h"

// Where a place is, from the middle of the canvas. False if it is out of view, and has been put at
// the edge.
bool screen_edge_offset(const Canvas *canvas, const View *view, vec3s place, Vec2 *offset);
