// How a creature with a title keeps up its fight against a party.
#pragma once

#include "sim/data/actor.h"

// If its target has fallen, left or got out of its reach, it turns to a player who has not. So it
// never goes home to heal while anyone fights on.
void challengers_heed(Actor *actor);
