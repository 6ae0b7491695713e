// A herd has no list of members: it is whomever it `helps` within herd_range.
#pragma once

#include "sim/data/actor.h"

// True if it has drifted from its herd; `place` is then where to rejoin them.
bool herd_has_left_behind(const Actor *actor, Vec2 *place);

// The unit direction away from those that it is rubbing shoulders with, or zero.
Vec2 herd_way_out(const Actor *actor);
