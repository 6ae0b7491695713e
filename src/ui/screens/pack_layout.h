// Where everything is on the pack's screen. Drawing and clicking both go by it.
#pragma once

#include "ui/screens/recipe_book.h"
#include "ui/widgets/icons.h"

enum { BOOK_COLUMNS = 7, BOOK_ROWS = 4 };

// All zero is the first page.
typedef struct PackScreen {
    RecipeBook book;
    int first_row;      // of a list that is too long
    int last_pointed;   // the place in the list of the entry that is described
    bool is_searching;  // so the keys are letters
    bool is_held_still; // the list is not sorted afresh, as the pointer is on it
} PackScreen;

typedef enum SpotType {
    SPOT_OUTSIDE, // the world behind
    SPOT_PANEL,   // nothing in particular
    SPOT_SLOT,    // `index` is as for command_handle
    SPOT_PAGE,
    SPOT_CHAPTER,
    SPOT_SEARCH,
    SPOT_SCROLLBAR, // `index` is how many rows the list has
    SPOT_BUILD,     // leads to the build menu
    SPOT_ENTRY,     // `index` is a kind in the list
} SpotType;

typedef struct Spot {
    SpotType type;
    int index;
    Box box;
} Spot;

typedef struct PackLayout {
    Box pack, book; // the panels; an open chest has the book's place
    Box sheet;      // the book's parchment
    Box grid, details, needs;
    KindIds entries; // all that are listed, in view or not
    ARRAY(Spot) spots;
} PackLayout;

PackLayout pack_layout(const UiContext *ui, const PackScreen *screen);
void pack_layout_free(PackLayout *layout);

// What is at a point. It also keeps the list from being scrolled past its end.
Spot pack_screen_spot(const UiContext *ui, PackScreen *screen, vec2s point);
