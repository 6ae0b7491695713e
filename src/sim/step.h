// The tick.
#pragma once

#include "sim/change/relocate.h"

// Counts the releases in which the same orders have come to give another result. Saves and
// recordings carry it, so that one that goes differently can say why.
enum { RULES_VERSION = 3 };

// Runs one tick.
void world_step(World *world);

// Takes over a config built from the current one. Its values reach the living at once.
// Returns those that it has left with no room.
Misfits world_reconfigure(World *world, Config *config);
