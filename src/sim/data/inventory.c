#include "sim/data/inventory.h"

void inventory_set(Inventory *inventory, int slot, Stack stack)
{
    stack = stack.count > 0 ? stack : NO_STACK;
    inventory->items[slot] = stack.item;
    inventory->counts[slot] = stack.count;
    inventory->wear[slot] = stack.wear;
}

// Two that are both worn never share a slot, since a slot remembers the wear of only one.
Stack inventory_add_to(const Config *config, Inventory *inventory, int slot, Stack stack)
{
    const Stack there = inventory_get(inventory, slot);
    if (stack.count == 0 ||
        (there.count > 0 && (there.item != stack.item || (there.wear && stack.wear))))
        return stack;
    const Kind *kind = config_kind(config, stack.item);
    const int most = slot == SLOT_WORN ? kind->item.armour > 0 : max_int(kind->item.stack, 1);
    const int moved = min_int(stack.count, most - there.count);
    if (moved <= 0)
        return stack;
    inventory_set(inventory, slot,
                  (Stack){stack.item, there.count + moved, there.wear + stack.wear});
    return moved == stack.count ? NO_STACK : (Stack){stack.item, stack.count - moved, 0};
}

Stack inventory_add_within(const Config *config, Inventory *inventory, int first, int end,
                           Stack stack)
{
    for (int slot = first; slot < end; slot++)
        if (inventory->counts[slot] > 0)
            stack = inventory_add_to(config, inventory, slot, stack);
    for (int slot = first; slot < end; slot++)
        stack = inventory_add_to(config, inventory, slot, stack);
    return stack;
}

Stack inventory_take(Inventory *inventory, int slot, int most)
{
    const Stack there = inventory_get(inventory, slot);
    const int taken = min_int(most, there.count);
    if (taken == 0)
        return NO_STACK;
    inventory_set(inventory, slot, (Stack){there.item, there.count - taken, 0});
    return (Stack){there.item, taken, there.wear};
}

int inventory_count(const Inventory *inventory, KindId item)
{
    int count = 0;
    for (int slot = 0; slot < STORAGE_SLOTS; slot++)
        count += inventory->items[slot] == item ? inventory->counts[slot] : 0;
    return count;
}

void inventory_remove(Inventory *inventory, KindId item, int count)
{
    for (int slot = STORAGE_SLOTS - 1; slot >= 0; slot--)
        if (inventory->items[slot] == item)
            count -= inventory_take(inventory, slot, count).count;
}

int inventory_lacks(const Config *config, const Inventory *inventory, const struct ListEntry *entry,
                    int times)
{
    return max_int(
        entry->amount * times - inventory_count(inventory, config_find(config, entry->name)), 0);
}

bool inventory_spend(const Config *config, Inventory *inventory, const NameList *list, int times)
{
    Inventory after = *inventory;
    for (int i = 0; i < list->count; i++) {
        if (inventory_lacks(config, &after, &list->entries[i], times) > 0)
            return false;
        inventory_remove(&after, config_find(config, list->entries[i].name),
                         list->entries[i].amount * times);
    }
    *inventory = after;
    return true;
}

Stack stack_of_drop(const World *world, Entity drop)
{
    Stack stack = GET(world, Drop, drop)->stack;
    stack.item = stack.item == NO_SECTION ? GET(world, Body, drop)->kind : stack.item;
    return stack;
}
