// A creature that lies still is set aside as dormant. No system moves it or sorts it, and the crowd
// goes round it as if it were a rock, until something rouses it.
#pragma once

#include "sim/data/world.h"

// In ticks. They become dormant together, as the indexes of the dormant then have to be made again.
enum { SETTLING_INTERVAL = 16 };

// Has a creature think in the next tick at the latest. Whatever changes one from outside its own
// thought calls this. If it is dormant, it is so only until the next `dormancy_flush`.
void dormancy_rouse(World *world, Entity entity);

// Moves the roused among the awake, which leaves no pointer to a creature's component valid.
void dormancy_flush(World *world);

// Has what is known about the dormant worked out afresh, after a change of config or of one's own
// values. It is no change to the state.
void dormancy_reconsider(World *world);
