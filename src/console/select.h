// Naming entities in commands: by id, `player`, a name given with `as`, a kind, or the crosshair.
#pragma once

#include "console/call.h"

// How far away the crosshair can single something out.
#define CROSSHAIR_REACH 100.0f

// The entity that a word names outright, or nobody.
Entity select_named(const World *world, const char *word);

// The same, or else the nearest of a kind. Refuses the call if there is none.
bool select_one(Call *call, const char *word, Entity *entity);

// Takes WHO from the arguments or, if there are none left, from the crosshair.
bool select_who(Call *call, Entity *entity);

// Every entity of a kind and its descendants, or of `creatures` or `all`, in order of id.
bool select_many(Call *call, const char *word, Entities *entities);
