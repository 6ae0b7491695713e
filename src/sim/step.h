// The tick. The systems hand work on through the world. An attack, for one, goes from a player's
// keys or a creature's thought to a Swing, from hands_system or swing_system to a Blow, and from
// damage_system to a wound or a death.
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
