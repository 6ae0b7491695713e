// How a player's body moves. Unlike a creature it can step up, jump, fall, slide down a cliff
// and swim.
#pragma once

#include "sim/data/actor.h"

// The physics_update hooks.
void player_walk(Actor *actor);
void player_fall(Actor *actor);
void player_swim(Actor *actor);

void player_jump(Actor *actor);
bool player_can_jump(const Actor *actor);

// There is a little depth between the two in which neither holds, so the shore has no flicker.
bool player_is_out_of_depth(const Actor *actor);
bool player_is_in_depth(const Actor *actor);
