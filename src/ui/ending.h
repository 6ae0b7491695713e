// The two screens that end something: a life, and a run.
#pragma once

#include "render/view.h"
#include "ui/canvas.h"

void death_draw(Canvas *canvas, const View *view);
void ending_draw(Canvas *canvas, const World *world, Entity who);
