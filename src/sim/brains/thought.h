// One thought of a creature: it perceives, takes the first way out that holds, and does what its
// state does.
#pragma once

#include "sim/data/actor.h"

void thought_run(Actor *actor);
