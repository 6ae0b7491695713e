// What a new world starts with.
#pragma once

#include "core/meter.h"
#include "sim/data/world.h"

// The first player alone, in the open cell nearest the centre.
void populate_map(World *world);

// The first player at a safe start, the first things to find, and every prop and species in its
// habitat. False if it is cancelled, and the world is then fit only to be freed.
bool populate_island(World *world, Meter meter);

// Adds up to `most` of a species as one group, somewhere in its habitat that is far from every
// player and, if `hidden`, out of their sight. Returns how many; none if it finds no such place.
int populate_group(World *world, KindId id, int most, bool hidden);
