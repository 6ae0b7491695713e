// Runs the places that players are at: finding them, their clocks, their waves and their sleepers.
#pragma once

#include "sim/data/world.h"

// Call it after the tick's blows have landed.
void places_system(World *world);
