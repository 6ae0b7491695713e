// Hunters that have come to one carcass settle who has it.
#pragma once

#include "sim/data/world.h"

// Weighs up the sides that are at it, and tells each of their members whom it faces. Those that
// fear the winner leave.
void dispute_carcass(World *world, Entity carcass);
