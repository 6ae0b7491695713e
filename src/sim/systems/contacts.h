// Finding who is near enough to be in a creature's way.
#pragma once

#include "sim/systems/movers.h"

// The bounds keep a heap of thousands on one spot from costing the square of its size.
enum { MOST_NEIGHBOURS = 12, MOST_PLAYERS_MET = 4 };
enum { MOST_CONTACTS = MOST_NEIGHBOURS + MOST_PLAYERS_MET };

// Whom each creature of a run has to reckon with, by their numbers in the index.
typedef struct Contacts {
    int32_t numbers[RUN_ROWS][MOST_NEIGHBOURS + CROWD_PADDING];
    int32_t count[RUN_ROWS];
    int32_t creature_count[RUN_ROWS]; // of those; the rest are players
} Contacts;

// One that does not look round in this tick meets no creature, and its step is taken away.
void contacts_find(Movers *movers, Contacts *contacts);
