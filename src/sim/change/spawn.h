// Making entities of a kind, and unmaking them.
#pragma once

#include "sim/change/relocate.h"

// Creates an entity exactly there, with the components of its role. The caller has checked that
// there is room, both in the world and on the spot.
Entity spawn_entity(World *world, KindId kind, Vec2 place, float yaw);

// The same for a building, at any height.
Entity spawn_piece(World *world, KindId kind, vec3s position, float yaw, int level);

// The rest of either, for an entity that has only its Body.
void spawn_equip(World *world, Entity entity);

// Adds whichever of its role's components an entity lacks, with their initial values.
void spawn_complete(World *world, Entity entity);

// Marks an entity to go at the next flush, and takes it out of the terrain at once.
void spawn_remove(World *world, Entity entity);

// Has a stack, which may be empty, hop out from a point at the next flush.
void spawn_drop(World *world, Stack stack, vec3s source);

// Destroys what is marked, lets buildings settle after that, and creates the drops that are due.
void spawn_flush(World *world);

// Sends each creature whose brain no longer has its state back to the start.
void spawn_restart_lost_states(World *world);
