// What an owner can do to a creature of their own: make it, give it orders, and change it. Each
// that can fail checks all that it needs, and then changes nothing.
#pragma once

#include "sim/data/order.h"
#include "sim/data/world.h"

// Makes one of that species at a spot, as theirs. If one of theirs has fallen, this is it again.
Entity companion_make(World *world, Entity owner, KindId species, vec3s spot);

bool companion_command(World *world, Entity owner, Entity creature, Duty duty, Error *error);
bool companion_rename(World *world, Entity creature, const char *name, Error *error);
bool companion_dial(World *world, Entity owner, Entity creature, const char *key, float value,
                    Error *error);

// Sets a rune from their pack in a slot, or with NO_SECTION only takes out what is there.
bool companion_inscribe(World *world, Entity owner, Entity creature, int slot, KindId rune,
                        Error *error);

// With one of what they hold.
void companion_mend(World *world, Entity owner, Entity creature);
void companion_plate(World *world, Entity owner, Entity creature);
