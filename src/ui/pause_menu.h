// The screen that Esc brings up: the controls, where the config is, and the way back or out.
#pragma once

#include "config/tunables.h"
#include "ui/canvas.h"

// `pointer` is in points.
void pause_menu_draw(Canvas *canvas, const KeySettings *keys, const char *config_path,
                     vec2s pointer);

// A click anywhere else resumes.
bool pause_menu_is_on_quit(const Canvas *canvas, vec2s pointer);

// Adds the main controls in one line.
void controls_print(const KeySettings *keys, Text *text);
