// Turns the lists that say who fights whom into sets that are quick to ask.
#pragma once

#include "config/config.h"

// The entry of a list that stands for the species that has the list, without its descendants.
#define OWN_KIND "own_kind"
#define ALL_KINDS "all"

// The species or the player that an entry of a list names, also in the plural; or NO_SECTION.
KindId relations_find_kind(const Config *config, const char *name);

// Works out the Stance of every species and the player, retired ones too.
void relations_resolve(Config *config);

// The number that stands for a team's name; 0 for none.
uint64_t relations_team(const char *name);
