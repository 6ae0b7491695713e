// The jams at a player that waiting would never clear, and that a chaser squeezes out of.
#pragma once

#include "sim/data/actor.h"

bool jams_call_for_squeezing(const Actor *actor);
