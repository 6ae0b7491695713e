// What each of a party gets, whoever won it: a keeper's gift, and the reward of a place.
#pragma once

#include "sim/data/world.h"

// Gives one to every player who lacks it, those who are away included.
void shares_give_gift(World *world, KindId gift);

// A player has taken a place's reward. If they were the first, it now waits for each of the others.
void shares_note_reward(World *world, Entity who, const PlaceState *place);

// Gives a newcomer their share of what was won before they came.
void shares_catch_up(World *world, Entity who);
