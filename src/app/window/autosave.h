// The saves that a window makes without being given a name: every few minutes, on leaving, and on
// the quick save key.
#pragma once

#include "app/window/client.h"

// Begins a save if one is due, and reports on one that has ended. The disk's part is done on
// another thread, so play has no hitch.
void autosave_poll(Client *client);

// Waits for a save that is under way. Call it before anything else uses the saves.
void autosave_finish(Client *client);

// Saves the world where it keeps itself, and waits. False if that failed.
bool autosave_now(Client *client);

void quick_save(Client *client);
void quick_load(Client *client);
