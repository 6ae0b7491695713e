// Sounds as words, each with an arrow towards where it came from.
#pragma once

#include "audio/soundscape.h"
#include "render/view.h"
#include "ui/draw/canvas.h"

void captions_draw(Canvas *canvas, const View *view, const Caption captions[MOST_CAPTIONS]);
