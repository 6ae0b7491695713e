// The saves that a window makes without being given a name: every few minutes, on leaving, and on
// the quick save key.
#pragma once

#include "app/window/game.h"

// Begins a save if one is due, and reports on one that has ended. The disk's part is done on
// another thread, so play has no hitch.
void autosave_poll(Game *game);

// Waits for a save that is under way. Call it before anything else uses the shelf.
void autosave_finish(Game *game);

// Saves the world where it keeps itself, and waits. False if that failed.
bool autosave_now(Game *game);

void quick_save(Game *game);
void quick_load(Game *game);
