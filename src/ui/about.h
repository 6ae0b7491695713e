// What an item is good for, in words. They are made from its tunables, so they hold for a modder's
// too.
#pragma once

#include "ui/icons.h"

// Adds a line for each use.
void about_print(const Easel *easel, KindId item, Text *text);

// True of a tool that mines, fells, digs, tills, fishes or gives light. The rest are weapons.
bool is_for_work(const Config *config, KindId tool);
