// Setting a scene by order: wounding and moving what is already in the world.
#pragma once

#include "sim/data/world.h"

// Takes health as no blow does: nobody struck, so nobody is feared or hunted for it.
bool death_hurt(World *world, Entity entity, float damage, Error *error);

// Puts it at a point or, if it does not fit there, where a new one of its kind would go.
bool teleport_entity(World *world, Entity entity, Vec2 point, Error *error);
