// The last night: the beacon is lit, and its horde has to be held off until dawn.
#pragma once

#include "sim/world.h"

// Lighting it puts the clock on to this.
enum { LIGHTING_TIME = 22 * HOUR };

// True if the player has what it takes, or has already given it.
bool beacon_is_ready(const World *world);

// Takes the offering, and brings on the night.
void beacon_light(World *world, Entity beacon);

// While it burns: sends the waves, and ends it one way or the other.
void beacon_tend(World *world);
