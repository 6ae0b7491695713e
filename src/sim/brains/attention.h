// What every creature does about its target before it tries its exits, whatever its brain says.
#pragma once

#include "sim/data/actor.h"

// For one that has a target. It notes that they have fallen, or lets go of one whom it may no
// longer fight, or else keeps track of them in `actor->tracked`.
void attention_review_target(Actor *actor);
