// What a companion is busy with, in plain words, going by the actions of its state.
#pragma once

#include "sim/read_creature.h"

// Adds words such as "breaking the rock", or else the name of its state. `reader` is "you" in them.
void activity_print(const World *world, Entity reader, Entity companion, Text *text);
