// What each creature wants to do with its body in this tick.
#pragma once

#include "sim/systems/strides.h"

// Plans and follows routes, turns each body, and fills in the batch's Strides with the steps that
// they would take if nobody were in the way.
void steering_plan_strides(Strides *strides);
