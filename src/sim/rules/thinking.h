// What every brain has in common.
#pragma once

#include "sim/data/actor.h"

// A rule that every brain has: it has been struck since it entered this state.
Verdict was_struck(const Actor *actor);

// Has it think again sooner than its turn.
void think_within(Actor *actor, Tick ticks);
