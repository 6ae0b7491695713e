// The build menu: the categories down the side, a card for each piece, and what the one under the
// cursor is for.
#pragma once

#include "ui/widgets/catalogue.h"
#include "ui/widgets/icons.h"

enum { CARD_COLUMNS = 5, CARDS_SHOWN = 2 * CARD_COLUMNS };

// Where the cursor is, which also decides what is shown. All zero is the cabin's floor.
typedef struct BuildMenu {
    Category category;
    int place;
} BuildMenu;

// The same or, if its category has no pieces, the start of the next that has.
BuildMenu build_menu_settled(const Config *config, BuildMenu menu);

typedef enum MenuPart {
    MENU_PART_NONE,
    MENU_PART_CATEGORY,
    MENU_PART_MORE, // turns the page of a long category
    MENU_PART_CARD,
} MenuPart;

typedef struct MenuSpot {
    MenuPart part;
    BuildMenu cursor; // that it stands for
} MenuSpot;

// What is drawn at a point.
MenuSpot build_menu_spot(const UiContext *ui, BuildMenu menu, vec2s point);

// The piece under the cursor, or NO_SECTION.
KindId build_menu_piece(const Config *config, BuildMenu menu);

void build_menu_draw(const UiContext *ui, BuildMenu menu, vec2s pointer);
