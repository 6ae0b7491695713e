// Players coming, going, and coming back to life.
#pragma once

#include "sim/data/world.h"

// Makes a new player of that name where the first began, or brings back one who is away. Unless
// the key is empty, the name belongs to it from then on.
bool players_add(World *world, const char *name, const char *key, Error *error);

// Gives a player another name, and a key likewise.
bool players_name(World *world, Entity who, const char *name, const char *key, Error *error);

// Takes one out of the world. They keep all that they have, and their place.
bool players_remove(World *world, const char *name, Error *error);

// Puts a dead player back at their bed, or else their start, whole.
void players_wake(World *world, Entity who);

void players_set_noclip(World *world, Entity who, bool on);
