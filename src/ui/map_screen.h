// Finding the way: the compass, and the map of what has been discovered. Both mark the ruins, the
// beacon, the player's bed, any pack that they have lost, and their own creatures.
#pragma once

#include "render/view.h"
#include "ui/canvas.h"

// At the top of the screen, with the time of day and the weather.
void compass_draw(Canvas *canvas, const View *view);

void map_draw(Canvas *canvas, const View *view);
