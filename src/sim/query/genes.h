// What an animal's genes and its age make of its species' numbers and looks.
#pragma once

#include "sim/data/world.h"

// What a gene multiplies by, at so many steps from the mean.
float gene_factor(const Kind *species, Gene gene, int steps);

// The share of its adult size that it has with so many stages of growth to go.
float growth_share(int stages_left);

// True for a key that genes or growth change.
bool genes_bear_on(KeyId key);

// How much larger than its species it is, in every direction.
float scale_of(const World *world, Entity entity);

// Its species' tint, darkened by its colour gene. A pale one is this, and then `pallor_of` of the
// way to cream, which no tint could make it.
uint32_t tint_of(const World *world, Entity entity);
float pallor_of(const World *world, Entity entity);
