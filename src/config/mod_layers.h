// What the layers of mods mean to a config that is being built.
#pragma once

#include "config/build_state.h"

// Gives the config its list of mods, and finds the dormant sections, so that config.ini may tune a
// mod that is off. Warns of what a mod may not set, or may not mean to replace.
void mod_layers_note(Build *build, const Config *previous);
