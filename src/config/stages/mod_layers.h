// What the layers of mods mean to a config that is being built.
#pragma once

#include "config/stages/build_state.h"

// Gives the config its list of mods, and finds the sections of those that are off, which config.ini
// may still tune. Warns of what a mod may not set, or may not mean to replace.
void mod_layers_note(Build *build, const Config *previous);
