// The settings page. Each row is a config key: a change applies at once, and is written to
// config.ini.
#pragma once

#include "app/panels/request.h"
#include "platform/buttons.h"
#include "ui/widgets/gui.h"

// All zero is the top of the first tab.
typedef struct SettingsPage {
    SettingsTab tab;
    int first_row;
    bool capturing; // the next button is for this action:
    Action captured;
} SettingsPage;

void settings_page_draw(SettingsPage *page, Gui *gui, Box room, const Game *game,
                        Requests *requests);

// Takes the button for the action that is waiting for one. Escape leaves it as it was.
void settings_page_capture(SettingsPage *page, Button button, Requests *requests);

// The keys of a tab's rows, to be released with strings_free.
Strings settings_page_keys(const Config *config, SettingsTab tab);
