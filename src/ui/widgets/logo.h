// The game's name, cut from mossy stone, with a light in each of its eyes.
#pragma once

#include "ui/draw/canvas.h"

// With its top at `top`, and as much of it to the left of `x` as `align` says. Returns its box.
Box logo_draw(Canvas *canvas, float x, float top, float align);
