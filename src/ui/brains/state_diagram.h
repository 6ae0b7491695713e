// A creature's brain as a picture, laid out from its file.
#pragma once

#include "sim/read_creature.h"
#include "ui/draw/canvas.h"

// The live state, the way that it came there and its ways out are lit. It is as tall as it needs to
// be, and returns where it ends.
float state_diagram_draw(Canvas *canvas, Box box, const World *world, Entity creature);
