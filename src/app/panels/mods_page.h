// The page that lists the mods, to switch each on or off and to see what it does.
#pragma once

#include "app/examine/mod_survey.h"
#include "app/panels/mod_details.h"
#include "app/panels/request.h"
#include "ui/widgets/gui.h"

enum { MODS_PAGE_ROWS = 11 };

// All zero has the first mod chosen.
typedef struct ModsPage {
    ModSurvey survey;
    char chosen[MOD_NAME_SIZE];
    int first_row;

    // About the chosen one, and written again when `written_for` no longer holds.
    ModDetails details;
    Asset showcase; // its first, if it has any
    Asset picture;  // its mod.png, or else that showcase
    uint64_t written_for;
    int first_line;
} ModsPage;

void mods_page_free(ModsPage *page);

void mods_page_draw(ModsPage *page, Gui *gui, Box room, const Console *console, Requests *requests);
