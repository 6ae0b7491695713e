// Putting pins in a player's map, and taking them out.
#pragma once

#include "core/error.h"
#include "sim/data/world.h"

// One that is there already is renamed. The name may be empty.
bool pins_put(World *world, Entity who, Vec2 point, const char *name, Error *error);

bool pins_remove(World *world, Entity who, Vec2 point, Error *error);
