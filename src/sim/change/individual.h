// Giving one creature, or a player, values in place of its species'.
#pragma once

#include "core/error.h"
#include "sim/data/world.h"

// All that sets one apart. All zero is nothing.
typedef struct Individuality {
    Own own;
    Team team; // with an empty name, the species'
    Entity owner;
} Individuality;

Individuality individuality_of(const World *world, Entity entity);

// Reads one value into it or, if that is null, takes it back. `asker` is who `player` means.
bool individuality_set(const World *world, Entity asker, KindId species, const char *key,
                       const char *value, Individuality *individuality, Error *error);

// The same for `KEY=VALUE` pairs, a line each.
bool individuality_read(const World *world, Entity asker, KindId species, const char *pairs,
                        Individuality *individuality, Error *error);

// What one of that species would be with those values; null past the limit. It is valid until the
// next such call.
const Kind *individuality_prepare(World *world, KindId species, const Individuality *individuality,
                                  Error *error);

// Gives an entity what has been prepared for its species.
void individuality_give(World *world, Entity entity, const Individuality *individuality);

// All of that, for one value of one that lives.
bool individual_set(World *world, Entity asker, Entity entity, const char *key, const char *value,
                    Error *error);
