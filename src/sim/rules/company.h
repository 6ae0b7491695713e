// Keeping near another.
#pragma once

#include "sim/data/actor.h"

// Gaps between two bodies, in metres.
typedef struct Spacing {
    float content;  // it stops here
    float restless; // and sets off again here
    float hurried;  // at a run
} Spacing;

// True once it is there.
bool company_keep_near(Actor *actor, Entity other, Spacing spacing);
