// How anything gets away.
#pragma once

#include "sim/data/actor.h"

#define SHORTEST_RUN 8.0f
#define SWERVE_TIME 0.4f

// A place about `distance` of running away from a threat: straight away if that is open, or else
// round whatever is in the way.
Vec2 escape_find_refuge(Actor *actor, Vec2 threat, float distance);

// Sets off on the next leg of a zigzag. False if it does not zigzag, or has no room to.
bool escape_swerve(Actor *actor, Vec2 threat);
