// The config.ini that a first run leaves for the player: the settings most worth changing, each
// with its help and its default, commented out.
#pragma once

#include "config/config.h"

// `defaults` should be built from the game's own files alone.
void starter_print(const Config *defaults, Text *text);
