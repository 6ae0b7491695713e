// What fills the window while a world is made or read.
#pragma once

#include "core/meter.h"
#include "ui/draw/canvas.h"

void loading_page_draw(Canvas *canvas, MeterReading reading, bool uses_pad);
