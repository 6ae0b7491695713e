// Tilling, sowing and harvesting.
#pragma once

#include "sim/data/world.h"

// Each is done by a player with what they hold, where `use_consider` has no objection.
void farming_till(World *world, Entity who, Cell cell);
void farming_sow(World *world, Entity who, Entity plot);
void farming_water(World *world, Entity who, Entity plot);
void farming_harvest(World *world, Entity who, Entity plot);

// Lets so many seconds pass for a plot.
void farming_grow(World *world, Entity plot, float seconds);
