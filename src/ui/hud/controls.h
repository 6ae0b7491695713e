// Reminders of which key does what.
#pragma once

#include "ui/widgets/context.h"

// All of them, on a sheet in the middle of the screen, over the name of the file that sets them.
void controls_draw(const UiContext *ui, float top, const char *config_file, bool is_shared);

// The main ones, on a strip at the top of the room.
void controls_draw_main(const UiContext *ui, Box room, float opacity);
