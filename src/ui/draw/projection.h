// From places in the world to points on the canvas, for what is drawn over them.
#pragma once

#include "render/view.h"
#include "ui/draw/canvas.h"

// False if it is behind the eye. The point may be outside the window.
bool project_point(const Canvas *canvas, const View *view, vec3s place, Vec2 *point);

// Where a place is, from the middle of the canvas. False if it is out of view, and has been put at
// the edge.
bool project_within_edges(const Canvas *canvas, const View *view, vec3s place, Vec2 *offset);
