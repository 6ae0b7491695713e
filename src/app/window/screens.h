// The screens that open over a running world: the pack, the map and the ending.
#pragma once

#include "app/window/game.h"

// The screen that the world calls for: one that is open may have to close, and a chest or a victory
// opens one.
Screen screens_wanted(Game *game);

// Takes the mouse and the keys while one is open.
void screens_handle(Game *game, const SDL_Event *event);

// Draws the HUD, and any screen over it.
void screens_draw(Game *game);
