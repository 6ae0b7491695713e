// Food drawing animals to it, and their eating it. These need the census of this tick.
#pragma once

#include "sim/data/world.h"

// Draws those nearby that would eat it, and could get to it.
void meal_advertise(World *world, Entity meal);

// Has an animal take one bite of what has drawn it.
void meal_bite(World *world, Entity animal);

// The same for what a player holds out.
void meal_from_hand(World *world, Entity animal, Entity player);
