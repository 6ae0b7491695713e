// Commands that rearrange what the player carries. Like those of commands.h they apply at once,
// between ticks. None but command_give makes or destroys anything.
#pragma once

#include "sim/world.h"

// Slots from here on are those of the chest that the player has opened.
enum { FIRST_CHEST_SLOT = 100 };

typedef enum Handling {
    HANDLING_CLICK, // lift the stack, or put down, merge or swap what is lifted
    HANDLING_SPLIT, // lift half, or put down one
    HANDLING_SHIFT, // send it across: between chest and player, quick slots and pack, or onto the
                    // body
    HANDLING_DROP,  // throw it on the ground
} Handling;

// Null unless a chest is open.
const Inventory *opened_chest(const World *world);

// False if there is no such slot, or the player is dead.
bool command_handle(World *world, int slot, Handling handling);

// Puts back what is lifted, and walks away from any chest or station.
void command_close(World *world);

void command_select(World *world, int quick_slot);

// Takes an item in hand, moving it from the pack if need be. False if the player has none.
bool command_hold(World *world, KindId item);

bool command_give(World *world, KindId item, int count, Error *error);

// Throws a stack ahead of the player, at the next flush.
void player_throw(World *world, Stack stack);
