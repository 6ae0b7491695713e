// Sparing a dormant creature the thoughts that could come to nothing.
//
// After a thought, its state's words say how long nothing can happen, and how far the nearest
// player has to come. It is not visited again until one of those runs out, or it is roused. This is
// no part of the world's state: a creature that thought every time would do exactly the same.
#pragma once

#include "sim/data/actor.h"

// Reads the players' odometer, and ends all dozing if that is no longer safe. Once a tick, after
// the census.
void doze_keep_vigil(World *world);

// Sets a dormant creature's Turn after a thought that changed nothing.
void doze_begin(const Actor *actor, Turn *turn);

static inline bool doze_is_over(const World *world, const Turn *turn)
{
    return world->tick >= turn->dozes_until ||
           world->doze_watch.odometer >= (double)turn->dozes_within;
}
