// The screens that open over a running world: the pack, the map and the ending.
#pragma once

#include "app/window/client.h"

// The screen that the world calls for: one that is open may have to close, and a chest or a victory
// opens one.
Screen screens_wanted(Client *client);

// Takes the mouse and the keys while one is open.
void screens_handle(Client *client, const SDL_Event *event);

// Draws the HUD, and any screen over it.
void screens_draw(Client *client);
