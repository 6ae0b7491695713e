// The pack, beside the recipe book or an open chest; in creative mode, every item and creature too.
#pragma once

#include "ui/icons.h"

typedef enum Page { PAGE_RECIPES, PAGE_ITEMS, PAGE_CREATURES, PAGE_COUNT } Page;

// All zero is the first page.
typedef struct PackScreen {
    Page page;
    int first_row; // of a page that is too long
} PackScreen;

typedef enum SpotType {
    SPOT_OUTSIDE, // the world behind
    SPOT_PANEL,   // nothing in particular
    SPOT_SLOT,    // `index` is as for command_handle
    SPOT_TAB,     // a Page
    SPOT_MORE,    // how many rows a click scrolls by
    SPOT_BUILD,   // leads to the build menu
    SPOT_ENTRY,   // a kind on the page
} SpotType;

typedef struct Spot {
    SpotType type;
    int index;
    Box box;
} Spot;

// What is drawn at a point.
Spot pack_screen_spot(const Easel *easel, const PackScreen *screen, vec2s point);

void pack_screen_scroll(const Easel *easel, PackScreen *screen, int rows);
void pack_screen_draw(const Easel *easel, const PackScreen *screen, vec2s pointer);
