// What a player gains, wears out and throws away.
#pragma once

#include "sim/data/world.h"

// Gives a player a stack, and drops at their feet what there is no room for.
void player_receive(World *world, Entity who, Stack stack);

// Counts one use of what is in one of a player's slots, which may be its last.
void player_wear_down(World *world, Entity who, int slot);

// Uses up one of what is in hand, unless the mode is creative.
void player_use_up(World *world, Entity who);

// Takes as much of it as there is room for.
void player_pick_up(World *world, Entity who, Entity drop);

// Takes all from a lost pack that there is room for, each thing to its old slot if it can.
void player_recover(World *world, Entity who, Entity lost);

// Throws a stack ahead of a player, at the next flush.
void player_throw(World *world, Entity who, Stack stack);
