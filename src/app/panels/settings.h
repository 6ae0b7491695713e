// The settings page. Each row is a config key: a change applies at once, and is written to
// config.ini.
#pragma once

#include "app/window/client.h"

typedef struct Setting {
    char key[2 * NAME_SIZE];
    char label[2 * NAME_SIZE];
    float low, high, step; // of a slider, which shows the useful part of a key's range
} Setting;

void settings_draw(Client *client, Box room);

// Binds the button to the action that is waiting for one. Escape leaves it as it was.
void settings_capture(Client *client, Button button);

// A slider for a key that is a number. It applies as it is dragged, and is true when it is let go.
bool settings_slide(Client *client, Gui *gui, Box row, const Setting *setting);

// Writes what the console has set for a key into config.ini. The player is told if that fails.
bool settings_keep(Client *client, const char *name);
