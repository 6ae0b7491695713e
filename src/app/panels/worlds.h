// Going from the title screen into a world, and back.
#pragma once

#include "app/window/client.h"

// The saves that can be opened, newest first.
Strings worlds_list(const Client *client);

// The index of the newest that saved itself, or else 0.
int worlds_last_played(const Strings *worlds);

// What to call one in a list.
Text worlds_title(const Client *client, const char *path);

// Each tells the player why, if it fails. `way_to_play` is a Difficulty or, past them, creative.
bool worlds_create(Client *client, const char *name, const char *seed, int way_to_play);
bool worlds_open(Client *client, const char *path);
void worlds_delete(Client *client, const char *path);

// Saves, and goes back to the title. The world lives on behind it, but is not saved again.
void worlds_leave(Client *client);
