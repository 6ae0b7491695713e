// A fingerprint of a whole world.
#pragma once

#include "sim/data/world.h"

// Of the whole state, and of nothing else.
uint64_t world_hash(const World *world);
