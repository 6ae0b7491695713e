// The title screen and the pause menu, and the way between them and their pages.
#pragma once

#include "app/panels/mods_page.h"
#include "app/panels/new_world_page.h"
#include "app/panels/save_dialog.h"
#include "app/panels/settings_page.h"
#include "app/panels/showcase_cards.h"
#include "app/panels/worlds_page.h"

typedef enum MenuPage {
    MENU_TITLE,
    MENU_PAUSE,
    MENU_NEW_WORLD,
    MENU_WORLDS,
    MENU_MODS,
    MENU_SETTINGS,
    MENU_SAVE_DIALOG,
} MenuPage;

typedef struct Menu {
    const Console *console;
    const Game *game;
    const char *config_file; // the player's own
    Gui gui;
    MenuPage page;
    MenuPage home; // that Back leads to: the title screen, or the pause menu
    NewWorldPage new_world;
    WorldsPage worlds;
    ModsPage mods;
    ShowcaseCards showcases;
    SettingsPage settings;
    SaveDialog save_dialog;
} Menu;

Menu menu_new(const Console *console, const char *config_file);
void menu_free(Menu *menu);

// Starts on the page that the others will lead back to.
void menu_open(Menu *menu, MenuPage home);
void menu_turn_to(Menu *menu, MenuPage page);

// `pointer` is where a mouse event happened.
void menu_handle(Menu *menu, const SDL_Event *event, vec2s pointer, Requests *requests);

// True if something on it was clicked.
bool menu_draw(Menu *menu, const Easel *easel, Requests *requests);
