// What is written on signs, drawn on their boards.
#pragma once

#include "render/view.h"
#include "ui/draw/canvas.h"

void sign_boards_draw(Canvas *canvas, const View *view);
