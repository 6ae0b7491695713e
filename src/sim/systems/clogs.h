// A clog: a crowd wedges itself across a gap as grain does in a hopper, and the gap stands empty.
#pragma once

#include "sim/data/actor.h"

// Whether a chaser that has long been held up is in such a clog. It reads the crowd's index, which
// a thought may not.
bool is_in_clog(const Actor *actor);
