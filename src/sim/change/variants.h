// A creature with an Own or a Team has a Kind to itself: its species', with those values put in.
// So whatever reads a number through kind_of gets the creature's, at no cost to the rest. All that
// have the same values share one. They follow from the components, and are not saved.
#pragma once

#include "sim/data/world.h"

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

// Call it after an entity's kind, Own or Team has changed.
void variants_update(World *world, Entity entity);

// Makes them all afresh. False if there are more than the limit, and then some are left plain.
bool variants_rebuild(World *world);
