// What the creatures round the listener add up to: a crowd to be heard as one, and a danger.
#pragma once

#include "sim/read_world.h"

// All zero is nobody about. Each amount is from 0 to 1.
typedef struct Commotion {
    float voices, feet; // of a crowd that is fighting, and of one on the move
    Vec2 side;          // where most of it is; shorter than 1 as it surrounds the listener
    int throng;         // how many are astir within earshot
    float danger;       // a fight to watch, a chase, a fight of one's own, a battle
} Commotion;

// It looks at every creature, so it is not for every frame.
Commotion commotion_measure(const World *world, Entity who, vec3s ears);
