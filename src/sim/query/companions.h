// Questions about the creatures that take orders.
#pragma once

#include "core/text.h"
#include "sim/data/world.h"
#include "sim/query/minds.h"

// True if a player may give it orders.
bool is_companion_of(const World *world, Entity creature, Entity player);

// The orders that it can be given are those that its brain asks about.
static inline bool knows_duty(const Kind *kind, Duty duty)
{
    return kind->mind->duties >> duty & 1U;
}

// The one that comes after its present one, round and round.
Duty next_duty(const World *world, Entity companion);

// True for one that can be opened, to see its mind and change it.
static inline bool has_panel(const Kind *kind)
{
    return kind_can(kind, TRAIT_OBEYS) && kind->duties.rune_slots + kind->duties.dials.count > 0;
}

// The companion whose panel a player has open, or nobody.
Entity opened_companion(const World *world, Entity player);

// One of the numbers that its owner may adjust. The field is null if the key is none of them.
typedef struct Dial {
    const Field *field;
    float value, least, most;
} Dial;

Dial dial_named(const World *world, Entity companion, const char *key);

// The middle of what it guards: its owner while it follows, and otherwise its post.
Vec2 post_of(const World *world, Entity creature);

// The brain that an item adds as a rune, or null.
const Brain *rune_brain(const Config *config, KindId item);

// The first empty one of its slots for runes, or -1.
int free_rune_slot(const World *world, Entity companion);

// How many things it has gathered and still carries.
int load_of(const World *world, Entity creature);

// The first companion of that species and owner that waits to be rebuilt, or nobody.
Entity fallen_companion(const World *world, KindId species, Entity owner);

// Adds a brain file that would give a whole species this creature's mind.
void companion_print_brain(const World *world, Entity creature, Text *text);
