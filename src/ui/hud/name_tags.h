// What floats over heads: the names of other players and of one's own creatures, and what those
// creatures have to say.
#pragma once

#include "render/view.h"
#include "ui/draw/canvas.h"

void name_tags_draw(Canvas *canvas, const View *view);
