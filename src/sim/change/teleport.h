// Putting something that is already in the world somewhere else.
#pragma once

#include "sim/data/world.h"

// Puts it at a point or, if it does not fit there, where a new one of its kind would go.
bool teleport_entity(World *world, Entity entity, Vec2 point, Error *error);
