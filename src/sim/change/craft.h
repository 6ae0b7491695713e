// Making things by the recipes in the config.
#pragma once

#include "sim/data/world.h"

// Follows an item's recipe so many times. In creative mode that costs nothing and needs no station.
bool craft_perform(World *world, Entity who, KindId item, int times, Error *error);
