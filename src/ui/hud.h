// What is drawn over the world in play: the crosshair, health, what is carried, the health of what
// has been struck, where a blow came from, and the screen of the dead.
#pragma once

#include "render/view.h"
#include "ui/canvas.h"

void hud_draw(Canvas *canvas, const View *view);
