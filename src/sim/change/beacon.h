// The last night: the beacon is lit, and its horde has to be held off until dawn.
#pragma once

#include "sim/data/world.h"

// Takes the offering, and brings on the night.
void beacon_light(World *world, Entity who, Entity beacon);

// While it burns: sends the waves, and ends it one way or the other.
void beacon_tend(World *world);

// Seconds from one noon to the next, at the pace that the clock now keeps. On an island the
// beacon's night is as long as its siege.
float beacon_day_length(const World *world);
