// The food that lies about an island, and draws animals to it.
#pragma once

#include "sim/data/world.h"

// For so many seconds it keeps to what has drawn it, and nothing else draws it.
#define MEAL_MEMORY 25.0f

// True if that one is something that an animal would eat just now: a carcass, a dropped item, a
// plot with a crop, or a player whose line is in the water.
bool is_meal_for(const World *world, Entity animal, Entity meal);

// What has drawn it, if that is still there to be eaten; or else nobody.
Entity meal_of(const World *world, Entity animal);

Vec2 meal_place(const World *world, Entity meal);

// True if it is near enough to take a bite.
bool is_at_meal(const World *world, Entity animal, Entity meal);
