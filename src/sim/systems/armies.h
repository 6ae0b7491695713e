// An army is many of one species and team who are fighting other creatures. Each would take the
// shortest way to its own target, and they would all queue at the same corners and behind the same
// friends. So about once a second the whole army is given routes from one field, which leads to any
// enemy and avoids the throng. That is what widens a front, and takes the rear ranks round its
// ends.
#pragma once

#include "sim/data/world.h"

// Plans the world's ArmyRoute, if an army has its turn in this tick. It reads nothing that a
// thought writes.
void armies_plan_route(World *world);
