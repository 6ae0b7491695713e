// The jams at a player that waiting would never clear, and that a chaser squeezes out of.
#pragma once

#include "sim/data/actor.h"

bool should_squeeze_past(const Actor *actor);
