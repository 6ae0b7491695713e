// What an animal does at ease: wait, eat, peek or walk, by its species' weights.
#pragma once

#include "sim/data/actor.h"

Verdict pastime_is_over(const Actor *animal);

// Picks the next pastime, and makes an everyday call.
StateId pastime_choose(Actor *animal);

// Makes one of its everyday calls, at random.
void pastime_call(Actor *animal);

// The same for a guard, which has no pastimes to call between: now and then, by chance.
void pastime_mutter(Actor *guard);

void pastime_stand(Actor *animal);
void pastime_walk(Actor *animal);
void pastime_keep_walking(Actor *animal);

// The rows of a chart for the four. The chart supplies their parent, STATE_AT_EASE.
#define PASTIME_STATES                                                                             \
    [STATE_WAIT] = {.parent = STATE_AT_EASE, .enter = pastime_stand},                              \
    [STATE_EAT] = {.parent = STATE_AT_EASE, .enter = pastime_stand},                               \
    [STATE_PEEK] = {.parent = STATE_AT_EASE, .enter = pastime_stand},                              \
    [STATE_WALK] = {                                                                               \
        .parent = STATE_AT_EASE, .enter = pastime_walk, .update = pastime_keep_walking}

#define NEXT_PASTIME                                                                               \
    {                                                                                              \
        .to = STATE_AT_EASE, .rule = pastime_is_over, .choose = pastime_choose                     \
    }
