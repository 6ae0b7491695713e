// Finding the way: the compass, and the map of what has been discovered. Both mark the ruins, the
// beacon, the player's bed and any pack that they have lost.
#pragma once

#include "render/view.h"
#include "ui/canvas.h"

// At the top of the screen, with the time of day.
void compass_draw(Canvas *canvas, const View *view);

void map_draw(Canvas *canvas, const View *view);
