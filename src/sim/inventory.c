#include "sim/inventory.h"

static int slot_of(const Inventory *inventory, KindId item)
{
    for (int slot = 0; slot < INVENTORY_SLOTS; slot++)
        if (inventory->items[slot] == item)
            return slot;
    return -1;
}

bool inventory_add(Inventory *inventory, KindId item, int count)
{
    int slot = slot_of(inventory, item);
    if (slot < 0)
        slot = slot_of(inventory, NO_SECTION);
    if (slot < 0)
        return false;
    inventory->items[slot] = item;
    inventory->counts[slot] += count;
    return true;
}

int inventory_count(const Inventory *inventory, KindId item)
{
    const int slot = slot_of(inventory, item);
    return slot < 0 ? 0 : inventory->counts[slot];
}
