// How creatures get along with those around them.
//
// Nobody pushes. A creature gives up whatever part of its step would take it into a neighbour, so
// it slides round one and queues behind two, and no pressure builds up to cause stacking or jitter.
// Only bodies that already overlap ease apart. Each reads the others as they were at the start of
// the tick, so the order of movement does not matter.
#pragma once

#include "sim/systems/movers.h"

// Cuts each step down to what the creature's neighbours and the players leave room for.
void crowd_resolve(Movers *movers);
