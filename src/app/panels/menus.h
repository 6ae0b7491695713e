// The title screen and the pause menu, and the pages that they lead to.
#pragma once

#include "app/window/game.h"

enum { MENU_ROWS = 11 };

void menus_free(Menu *menu);
void menus_turn_to(Game *game, MenuPage page);
void menus_handle(Game *game, const SDL_Event *event);
void menus_draw(Game *game);

// Does what the last frame's click asked for.
void menus_run_errand(Game *game);

// For a page, whose room holds MENU_ROWS rows. Scrolls a list of so many rows, and gives the box of
// one of them, or false if it is out of view.
void menus_scroll(Game *game, Box room, int count);
bool menus_row(const Game *game, Box room, int index, Box *row);
