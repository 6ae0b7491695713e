// Which mods the player has switched on or off: mods.txt in their folder, with a line such as
// `off foxes` for each. A mod's name is that of a folder, which no INI key could spell.
#pragma once

#include "config/report.h"

typedef struct ModSwitches {
    Strings on, off;
} ModSwitches;

// With no file there are none. A line that cannot be read gets a warning.
ModSwitches mod_switches_read(const char *user_folder, Report *report);
void mod_switches_free(ModSwitches *switches);

bool mod_switches_say_on(const ModSwitches *switches, const char *mod, bool otherwise);

// Switches all of those mods, and leaves the file's other lines as they are.
bool mod_switches_write(const char *user_folder, const Strings *mods, bool on, Error *error);
