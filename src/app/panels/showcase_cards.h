// The showcases on the title screen: a card for each, which opens it.
#pragma once

#include "app/panels/request.h"
#include "console/showcases.h"
#include "ui/widgets/gui.h"
#include "ui/widgets/icons.h"

// All zero has none.
typedef struct ShowcaseCards {
    Showcases list;
    uint64_t stamp; // of the config files, when it was made
    int first;      // that is in view
} ShowcaseCards;

void showcase_cards_free(ShowcaseCards *cards);

// Looks in the folders again.
void showcase_cards_refresh(ShowcaseCards *cards, const Game *game);

// Along the foot of the screen, to the right of `left`.
void showcase_cards_draw(ShowcaseCards *cards, Gui *gui, const UiContext *ui, float left,
                         Requests *requests);
