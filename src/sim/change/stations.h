// Keeping the list of buildings that burn, cook or catch, so that no tick has to visit a wall.
#pragma once

#include "sim/data/world.h"

// For a building that is new.
void stations_note(World *world, Entity building);

// The list, which is made again if need be.
const Entities *stations_list(World *world);
