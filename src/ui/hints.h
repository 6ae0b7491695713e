// The panel that says what to do next.
#pragma once

#include "sim/read_world.h"
#include "ui/canvas.h"

void hints_draw(Canvas *canvas, const World *world, Entity who);
