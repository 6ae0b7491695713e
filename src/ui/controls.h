// Reminders of which key does what.
#pragma once

#include "ui/icons.h"

// On a sheet in the middle of the screen. Returns where that ends.
float controls_draw(const Easel *easel, float top);

// Adds the main ones in one line.
void controls_print(const KeySettings *keys, Text *text);
