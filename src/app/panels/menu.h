// The title screen and the pause menu, and the way between them and their pages.
#pragma once

#include "app/panels/host_page.h"
#include "app/panels/join_page.h"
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
    MENU_HOST,
    MENU_JOIN,
    MENU_SAVE_DIALOG, // the first of the dialogs
    MENU_GUESTS_DIALOG,
    MENU_NEW_KEY_DIALOG,
    MENU_LOST_DIALOG,
} MenuPage;

typedef struct Menu {
    const Console *console;
    const Game *game;
    const char *config_file; // the player's own
    Gui gui;
    MenuPage page;
    MenuPage home; // that Back leads to: the title screen, the pause menu, or word of a lost host
    NewWorldPage new_world;
    WorldsPage worlds;
    ModsPage mods;
    ShowcaseCards showcases;
    SettingsPage settings;
    HostPage host;
    JoinPage join;
    SaveDialog save_dialog;
    Request held_back; // for the sake of the guests
} Menu;

Menu menu_new(const Console *console, const Launch *launch);
void menu_free(Menu *menu);

// Starts on the page that the others will lead back to.
void menu_open(Menu *menu, MenuPage home);
void menu_turn_to(Menu *menu, MenuPage page);

// Shows why joining has failed, on the page that it was tried from or else in a dialog.
void menu_tell_of_joining(Menu *menu, Joining joining, const Error *error);

static inline bool menu_takes_text(const Menu *menu)
{
    return menu->page == MENU_NEW_WORLD || menu->page == MENU_HOST || menu->page == MENU_JOIN;
}

void menu_handle(Menu *menu, const InputEvent *event, Requests *requests);

// True if something on it was clicked.
bool menu_draw(Menu *menu, const UiContext *ui, Requests *requests);
