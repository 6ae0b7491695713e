// How anything gets away.
#pragma once

#include "sim/data/actor.h"

// A place about `distance` of running away from a threat: straight away if that is open, or else
// round whatever is in the way.
Vec2 flight_refuge(Actor *actor, Vec2 threat, float distance);
