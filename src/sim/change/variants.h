// A creature with an Own, a Team, genes, plates or runes has a Kind to itself: its species', with
// those put in. So whatever reads a number through kind_of gets the creature's, at no cost to the
// rest. All that are alike share one, which is why genes come in whole steps. Variants follow from
// the components, and are not saved.
#pragma once

#include "sim/data/world.h"

// Of those that come of an Own or a Team.
enum { MAX_VARIANTS = 10000 };

// Any number or switch, except the size of the body.
static inline bool variant_can_have(const Field *field)
{
    return (field->type == FIELD_FLOAT || field->type == FIELD_INT || field->type == FIELD_BOOL) &&
           field->offset != KEY(radius) && field->offset != KEY(height);
}

// Makes sure that there is a variant for these values, and gives it as Body.variant would. False at
// the limit. `own` and `team` may be null. No pointer to a Kind of the world's outlasts this.
bool variants_provide(World *world, KindId species, const Own *own, const Team *team,
                      int32_t *variant);

// Call it after an entity's kind has changed, or any of the above.
void variants_update(World *world, Entity entity);

// Clears away those that nobody has any more, if there may be many. No pointer to a Kind of the
// world's outlasts this.
void variants_tidy(World *world);

// Makes them all afresh. False if there are more than the limit, and then some are left plain.
bool variants_rebuild(World *world);
