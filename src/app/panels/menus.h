// The title screen and the pause menu, and the pages that they lead to.
#pragma once

#include "app/window/client.h"

enum { MENU_ROWS = 11 };

void menus_free(Menu *menu);
void menus_turn_to(Client *client, MenuPage page);
void menus_handle(Client *client, const SDL_Event *event);
void menus_draw(Client *client);

// Does what the last frame's click asked for.
void menus_run_errand(Client *client);

// For a page, whose room holds MENU_ROWS rows. Scrolls a list of so many rows, and gives the box of
// one of them, or false if it is out of view.
void menus_scroll(Client *client, Box room, int count);
bool menus_row(const Client *client, Box room, int index, Box *row);
