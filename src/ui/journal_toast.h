// A quiet word, now and then, that the field journal has grown.
#pragma once

#include "render/view.h"
#include "ui/icons.h"

// All zero has yet to look at the journal, and will say nothing of what is already in it.
typedef struct JournalToast {
    bool has_looked;
    int told;                 // how many sightings need no more telling
    char line[4 * NAME_SIZE]; // the latest discovery, or empty
    Tick shown_at;
} JournalToast;

void journal_toast_draw(JournalToast *toast, const Easel *easel, const View *view);
