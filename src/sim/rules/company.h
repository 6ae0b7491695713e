// Keeping near another.
#pragma once

#include "sim/data/actor.h"

// Gaps between two bodies, in metres.
typedef struct Spacing {
    float content;  // it stops here
    float restless; // and sets off again here
    float hurried;  // at a run
} Spacing;

// Backs out of the face of one who has come too near. False if it has no need to, or no room.
bool company_give_room(Actor *actor, Entity other);

// True once it is there.
bool company_keep_near(Actor *actor, Entity other, Spacing spacing);
