// The crosshair, with the name of what it is on and what the keys would do there.
#pragma once

#include "render/view.h"
#include "ui/canvas.h"

void prompt_draw(Canvas *canvas, const View *view);
