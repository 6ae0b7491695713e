// What the menus remember from frame to frame.
#pragma once

#include "config/config.h"
#include "ui/widgets.h"

typedef enum MenuPage { MENU_MAIN, MENU_NEW_WORLD, MENU_WORLDS, MENU_SETTINGS } MenuPage;
typedef enum SettingsTab {
    TAB_VIDEO,
    TAB_SOUND,
    TAB_CONTROLS,
    TAB_CREATURES,
    TAB_COUNT
} SettingsTab;

// What a click has asked for. It is done after the frame, since it may replace the world being
// drawn.
typedef enum Errand {
    ERRAND_NONE,
    ERRAND_RESUME,
    ERRAND_CREATE,
    ERRAND_OPEN,
    ERRAND_DELETE,
    ERRAND_LEAVE
} Errand;

// All zero is the main page: the title screen's, or the pause menu.
typedef struct Menu {
    Gui gui;
    MenuPage page;
    SettingsTab tab;
    int first_row;  // of a list that is too long
    bool capturing; // the next button is for this action:
    Action captured;
    LineEdit name, seed;
    int way_to_play; // a Difficulty or, past them, creative
    Strings worlds;  // their paths, newest first
    Errand errand;
    int chosen_world;
} Menu;
