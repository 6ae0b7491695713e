// The picture on a showcase's card: a PNG beside its script, and of the same name.
#pragma once

#include "config/assets.h"
#include "ui/draw/canvas.h"

// Fills the box with the middle of it. False if there is none that can be read.
bool showcase_picture_draw(Canvas *canvas, Box box, const Asset *showcase, Colour colour);
