// A herd has no list of members: it is whoever of the same species is within herd_range.
#pragma once

#include "sim/data/actor.h"

// Passes the animal's threat on to those of its herd that are not yet fleeing.
void herd_warn(Actor *animal);

// True if it has drifted from its herd; `place` is then where to rejoin them.
bool herd_has_left_behind(const Actor *animal, Vec2 *place);

// The unit direction away from those that it is rubbing shoulders with, or zero.
Vec2 herd_way_out(const Actor *animal);
