// Switching a mod on or off in a running game.
#pragma once

#include "game/game.h"

// It lasts, and takes along what the mod needs or what needs it. Nothing changes if the game's
// config could not then be built. The report and the changes are as for game_reload.
bool game_switch_mod(Game *game, const char *name, bool on, Report *report, Text *changes,
                     Error *error);
