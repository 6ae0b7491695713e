// What the ground allows of the steps that a batch is about to take, and taking them.
#pragma once

#include "sim/systems/movers.h"

// Moves and turns each body, and notes in its Motion and Route how that went.
void stepping_take_steps(Movers *movers);

// Notes in a Motion that its body has gone from one place to another in this tick.
void stepping_record_move(Motion *motion, vec3s from, vec3s to);
