// The page of the field journal that maps a species' mind, as far as the player has seen it at
// work.
#pragma once

#include "ui/widgets/icons.h"

// Of the states that a wild one can come to.
typedef struct Completion {
    int seen, total;
} Completion;

Completion journal_completion(const World *world, Entity player, KindId species);

void journal_mind_draw(const UiContext *ui, Box box, KindId species, vec2s pointer);
