// What each creature wants to do with its body in this tick.
#pragma once

#include "sim/systems/movers.h"

// Plans the routes that a batch wants, as many as it may in one tick.
void steering_plan_routes(Batch batch);

// Follows routes, turns each body, and fills in the Movers with the steps that they would take if
// nobody were in the way.
void steering_plan_steps(Movers *movers);
