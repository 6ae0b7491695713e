// The settings page. Each row is a config key: a change applies at once, and is written to
// config.ini.
#pragma once

#include "app/game.h"

void settings_draw(Game *game, Box room);

// Binds the button to the action that is waiting for one. Escape leaves it as it was.
void settings_capture(Game *game, Button button);
