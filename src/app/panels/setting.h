// A key of the config as a panel shows it.
#pragma once

#include "app/panels/request.h"
#include "ui/widgets/gui.h"

typedef struct Setting {
    char key[KEY_SIZE];
    char label[2 * NAME_SIZE];
    float low, high, step; // of a slider, which shows the useful part of a key's range
    bool in_percent;
    const char *note; // or null. One that has a note gets a tall row, with a symbol
    Symbol symbol;
} Setting;

typedef ARRAY(Setting) Settings;

// A slider for a key that is a number. It asks for each value to be tried as it is dragged, and is
// true when it is let go.
bool setting_slide(const Setting *setting, Gui *gui, Box row, const Config *config,
                   Requests *requests);

// The slider alone, which changes `value` as it is dragged.
Slide setting_slide_value(const Setting *setting, const Field *field, Gui *gui, Box row,
                          float *value);

// Their keys, to be released with strings_free.
Strings settings_keys(const Settings *settings);
