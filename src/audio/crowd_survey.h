// What the creatures round the listener add up to: a crowd to be heard as one, and a danger.
#pragma once

#include "sim/read_world.h"

// All zero is nobody about. Each amount is from 0 to 1.
typedef struct CrowdSurvey {
    float voices, feet; // of a crowd that is fighting, and of one on the move
    Vec2 side;          // where most of it is; shorter than 1 as it surrounds the listener
    int active;         // how many fight or run within earshot
    float danger;       // a fight to watch, a chase, a fight of one's own, a battle
} CrowdSurvey;

// It looks at every creature, so it is not for every frame.
CrowdSurvey crowd_survey(const World *world, Entity who, vec3s ears);

// From 0 at `least` to 1 at `full`, by the same step each time that the amount doubles.
float crowd_loudness(float amount, float least, float full);
