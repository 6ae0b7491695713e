// Whom a Selector stands for. `who` is the player who asks.
#pragma once

#include "sim/data/order.h"

// The entity with that name, or nobody. It may be a player who is away. A rebuilt companion comes
// before the remains that still bear its name.
Entity entity_named(const World *world, const char *name);

// True for a word that cannot be a name, as it is empty, an id, or stands for others.
bool name_is_reserved(const char *name);

// Whether an owner may call a creature that. A name is kept as it is typed and means its bearer
// only when spelt just so, which lets `Rock` be a golem while `rock` is still the species.
bool name_check_given(const World *world, Entity creature, const char *name, Error *error);

// True if it can stand for several.
static inline bool selector_is_group(const Selector *selector)
{
    return selector->type >= SELECT_KIND;
}

// The one that it stands for or, of a group, the nearest that lives. Nobody if there is none.
Entity selection_one(const World *world, Entity who, const Selector *selector);

// Into the order in which they were made.
void entities_sort_by_id(Entities *entities);

// Adds all that it stands for, living or dead, in order of id.
void selection_all(const World *world, Entity who, const Selector *selector, Entities *entities);

// The same for `kill`, where all is all but the players, and a group may be only those nearby.
void selection_victims(const World *world, Entity who, const KillOrder *order, Entities *victims);
