// Rearranging what a player carries. None but pack_give makes or destroys anything.
#pragma once

#include "sim/data/order.h"

// False if there is no such slot, or the player is dead.
bool pack_handle(World *world, Entity who, int slot, Handling handling);

// Puts back what is lifted, and walks away from any chest or station.
void pack_close(World *world, Entity who);

void pack_select(World *world, Entity who, int quick_slot);

// Takes an item in hand, moving it from the pack if need be. False if the player has none.
bool pack_hold(World *world, Entity who, KindId item);

bool pack_give(World *world, Entity who, KindId item, int count, Error *error);

// The parts of pack_handle and pack_close that throw nothing, and so create no entity.
bool pack_rearrange(World *world, Entity who, int slot, Handling handling, Stack *thrown);
void pack_put_back(World *world, Entity who);
