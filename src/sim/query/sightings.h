// What a player's field journal says of a species: only what they have seen it do.
#pragma once

#include "sim/data/world.h"

bool has_seen(const World *world, Entity player, KindId species, StateId state);

// How many of its states they have seen, and the traits of those together.
typedef struct Knowledge {
    int states;
    uint32_t traits;
} Knowledge;

Knowledge knowledge_of(const World *world, Entity player, KindId species);

// The things that the journal can tell, each once they have seen the species do what shows it.
typedef enum Fact { FACT_LIVES, FACT_EATS, FACT_FEARS, FACT_SLEEPS, FACT_TAMING, FACT_COUNT } Fact;

// Null-terminated.
extern const char *const fact_names[];

// False for one that does not apply to the species at all.
bool fact_applies(const Kind *species, Fact fact);

// Adds it in words. False, and nothing is added, if they have yet to find it out.
bool fact_print(const World *world, Entity player, KindId species, Fact fact, Text *text);
