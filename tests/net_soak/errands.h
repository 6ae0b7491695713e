// What a bot types next. It does only what a guest who is no op may, and sees the world through
// the auditor's copy, so it is always a little out of date, as a player is.
#pragma once

#include "sim/data/world.h"

typedef enum Chore {
    CHORE_NONE,
    CHORE_MINE,
    CHORE_COLLECT,
    CHORE_CRAFT,
    CHORE_BUILD,
    CHORE_THROW,
    CHORE_USE_CHEST,
    CHORE_COUNT
} Chore;

// All zero is none.
typedef struct Errand {
    Chore chore;
    Entity goal;
    int strides; // that it has taken towards that
} Errand;

// Adds one console line.
void errand_next_line(Errand *errand, const World *world, Entity who, Random *random, Text *line);
