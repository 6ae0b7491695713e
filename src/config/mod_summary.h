// What a mod that is in force does to the game, in lines for a person to read.
#pragma once

#include "config/layers.h"

typedef struct ModSummary {
    Strings adds;       // a line for each sort of thing: `creatures: fox, cub`
    Strings overrides;  // what the game or an earlier mod has too
    Strings overridden; // what a later mod or the player has the last word on
} ModSummary;

// The config is the one that was built from the layers.
ModSummary mod_summarise(const Layers *layers, const Config *config, const Mod *mod);
void mod_summary_free(ModSummary *summary);
