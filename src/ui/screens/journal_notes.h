// The page that a species opens at in the field journal: its portrait, a few words on it, and what
// the player has learnt of it. One that they have not met is a shadow, with where to look for it.
#pragma once

#include "ui/widgets/icons.h"

void journal_notes_draw(const UiContext *ui, Box box, KindId species);
