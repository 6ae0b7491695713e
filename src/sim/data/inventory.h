// Slots of stacks.
#pragma once

#include "sim/data/world.h"

static inline Stack inventory_get(const Inventory *inventory, int slot)
{
    return (Stack){inventory->items[slot], inventory->counts[slot], inventory->wear[slot]};
}

// A count of 0 empties the slot.
void inventory_set(Inventory *inventory, int slot, Stack stack);

// Puts as much of a stack as fits into one slot, and returns the rest.
Stack inventory_add_to(const Config *config, Inventory *inventory, int slot, Stack stack);

// The same for the slots from `first` up to `end`: onto its like first, and then into empty ones.
Stack inventory_add_within(const Config *config, Inventory *inventory, int first, int end,
                           Stack stack);

static inline Stack inventory_add(const Config *config, Inventory *inventory, Stack stack)
{
    return inventory_add_within(config, inventory, 0, STORAGE_SLOTS, stack);
}

// Takes up to `most` out of a slot.
Stack inventory_take(Inventory *inventory, int slot, int most);

// In the quick slots and the pack.
int inventory_count(const Inventory *inventory, KindId item);

// Takes that many out, from the end of the pack first. They must be there.
void inventory_remove(Inventory *inventory, KindId item, int count);

// How many of one entry of a list the inventory lacks, if it is to supply the list so many times.
int inventory_lacks(const Config *config, const Inventory *inventory, const struct ListEntry *entry,
                    int times);

// Takes a list out so many times. False, and nothing changes, unless it is all there.
bool inventory_spend(const Config *config, Inventory *inventory, const NameList *list, int times);

// What a dropped item holds.
Stack stack_of_drop(const World *world, Entity drop);
