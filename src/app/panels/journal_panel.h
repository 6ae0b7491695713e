// The field journal: a list of the species, beside the page of one.
#pragma once

#include "ui/widgets/gui.h"
#include "ui/widgets/icons.h"

typedef struct JournalPanel {
    Gui gui;
    KindId species;  // whose page is open
    bool shows_mind; // and not the notes
    int first_row;
} JournalPanel;

// At the species of the latest discovery.
JournalPanel journal_panel_open(const World *world, Entity player);

void journal_panel_draw(JournalPanel *journal, const UiContext *ui);
