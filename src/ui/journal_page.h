// One species' page of the field journal: what the player has seen it do, and learnt from that.
#pragma once

#include "ui/icons.h"

// Of the states that a wild one can come to.
typedef struct Completion {
    int seen, total;
} Completion;

Completion journal_completion(const World *world, Entity player, KindId species);

void journal_page_draw(const Easel *easel, Box box, KindId species, vec2s pointer);
