// What an item is good for, in words. They are made from its tunables, so they hold for a modder's
// too.
#pragma once

#include "ui/widgets/context.h"

enum { MOST_STATS = 12 };

// A number that things are compared by.
typedef struct Stat {
    Symbol symbol;
    Hue colour;
    const char *label;
    char value[16];
} Stat;

typedef struct Stats {
    Stat items[MOST_STATS];
    int count;
} Stats;

Stats item_info_stats(const Config *config, KindId item);

// Adds a line for each use that is not a stat.
void item_info_print(const UiContext *ui, KindId item, Text *text);

// True of a tool that mines, fells, digs, tills, fishes or gives light. The rest are weapons.
bool is_for_work(const Config *config, KindId tool);
