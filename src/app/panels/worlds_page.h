// The page that lists the saves, to open or to delete.
#pragma once

#include "app/panels/request.h"
#include "save/summary.h"
#include "ui/widgets/gui.h"

// All zero is empty.
typedef struct WorldsPage {
    Strings paths;                // newest first
    ARRAY(SaveSummary) summaries; // of the first so many, which have been in view
    int first_row;
} WorldsPage;

void worlds_page_free(WorldsPage *page);

// Looks in the folder again.
void worlds_page_refresh(WorldsPage *page, const SaveFolder *saves);

// The newest that saved itself, or else the newest. Null if there are none.
const char *worlds_page_last_played(const WorldsPage *page);

// How many of a page's usual rows it is as tall as.
int worlds_page_rows(const WorldsPage *page);

void worlds_page_draw(WorldsPage *page, Gui *gui, Box room, const SaveFolder *saves,
                      Requests *requests);
