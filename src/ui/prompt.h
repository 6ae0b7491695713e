// The crosshair, with the name of what it is on and what the keys would do there.
#pragma once

#include "ui/icons.h"

void prompt_draw(Canvas *canvas, const World *world, Entity who);
