// What an item is good for, in words. They are made from its tunables, so they hold for a modder's
// too.
#pragma once

#include "config/config.h"

// Adds a line for each use.
void about_print(const Config *config, KindId item, Text *text);
