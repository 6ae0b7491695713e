// What can be told of a creature by looking at it.
#pragma once

#include "sim/read_creature.h"

// Adds such as "Pebble, your bound golem" or "young pig".
void creature_info_print_name(const World *world, Entity viewer, Entity creature, Text *text);

// Adds its order, its mood, its genes and how near it is to being tame, or nothing.
void creature_info_print(const World *world, Entity viewer, Entity creature, Text *text);
