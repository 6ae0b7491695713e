// A quiet word in the corner that the field journal has grown. It comes at once or not at all, but
// that a new species waits for a fight to end.
#pragma once

#include "render/view.h"
#include "ui/widgets/icons.h"

typedef struct Discovery {
    char line[4 * NAME_SIZE]; // empty for none
    KindId species;
    bool is_new_species;
    Tick at; // when it was made or, once it is on show, when that began
} Discovery;

// All zero has yet to look at the journal, and will say nothing of what is already in it.
typedef struct JournalToast {
    bool has_looked;
    int told; // how many sightings need no more telling
    Discovery waiting, shown;
} JournalToast;

// Call it every frame, shown or not.
void journal_toast_read(JournalToast *toast, const World *world, Entity player, bool is_busy);

void journal_toast_draw(const JournalToast *toast, const UiContext *ui, const View *view);
