// Reminders of which key does what.
#pragma once

#include "config/tunables.h"
#include "ui/canvas.h"

// In two columns about the middle of the screen. Returns where they end.
float controls_draw(Canvas *canvas, const KeySettings *keys, float top);

// Adds the main ones in one line.
void controls_print(const KeySettings *keys, Text *text);
