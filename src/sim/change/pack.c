#include "sim/change/pack.h"

#include "sim/change/belongings.h"
#include "sim/change/builder.h"
#include "sim/change/spawn.h"
#include "sim/data/inventory.h"
#include "sim/query/player.h"

static void click(const Config *config, Inventory *own, Inventory *inventory, int slot)
{
    const Stack lifted = inventory_get(own, SLOT_LIFTED);
    const Stack rest = inventory_add_to(config, inventory, slot, lifted);
    const Stack there = inventory_get(inventory, slot);
    const bool may_swap = slot != SLOT_WORN || lifted.count == 0 ||
                          (lifted.count == 1 && config_kind(config, lifted.item)->item.armour > 0);
    if (rest.count < lifted.count) {
        inventory_set(own, SLOT_LIFTED, rest);
    } else if (may_swap) {
        inventory_set(inventory, slot, lifted);
        inventory_set(own, SLOT_LIFTED, there);
    }
}

static void split(const Config *config, Inventory *own, Inventory *inventory, int slot)
{
    const Stack lifted = inventory_get(own, SLOT_LIFTED);
    if (lifted.count == 0)
        inventory_set(own, SLOT_LIFTED,
                      inventory_take(inventory, slot, (inventory->counts[slot] + 1) / 2));
    else if (inventory_add_to(config, inventory, slot, (Stack){lifted.item, 1, lifted.wear})
                 .count == 0)
        inventory_take(own, SLOT_LIFTED, 1);
}

static void shift(const Config *config, Inventory *own, Inventory *chest, Inventory *inventory,
                  int slot)
{
    Stack stack = inventory_get(inventory, slot);
    if (chest && slot != SLOT_WORN) {
        stack = inventory_add(config, inventory == own ? chest : own, stack);
    } else if (slot == SLOT_WORN) {
        stack = inventory_add(config, own, stack);
    } else {
        stack = inventory_add_to(config, own, SLOT_WORN, stack);
        stack = slot < QUICK_SLOTS
                    ? inventory_add_within(config, own, QUICK_SLOTS, STORAGE_SLOTS, stack)
                    : inventory_add_within(config, own, 0, QUICK_SLOTS, stack);
    }
    inventory_set(inventory, slot, stack);
}

bool pack_rearrange(World *world, Entity who, int slot, Handling handling, Stack *thrown)
{
    Inventory *own = GET(world, Inventory, who);
    Inventory *chest = (Inventory *)opened_chest(world, who);
    const bool in_chest = slot >= FIRST_CHEST_SLOT;
    Inventory *inventory = in_chest ? chest : own;
    const int own_slots = handling == HANDLING_DROP ? INVENTORY_SLOTS : SLOT_LIFTED;
    slot -= in_chest ? FIRST_CHEST_SLOT : 0;
    if (!inventory || slot < 0 || slot >= (in_chest ? STORAGE_SLOTS : own_slots) ||
        !is_alive(world, who))
        return false;
    if (handling == HANDLING_CLICK)
        click(world->config, own, inventory, slot);
    else if (handling == HANDLING_SPLIT)
        split(world->config, own, inventory, slot);
    else if (handling == HANDLING_SHIFT)
        shift(world->config, own, chest, inventory, slot);
    else if (ecs_room(&world->ecs) > 0)
        *thrown = inventory_take(inventory, slot, INT32_MAX);
    return true;
}

bool pack_handle(World *world, Entity who, int slot, Handling handling)
{
    Stack thrown = {0};
    if (!pack_rearrange(world, who, slot, handling, &thrown))
        return false;
    if (thrown.count > 0)
        player_throw(world, who, thrown);
    spawn_flush(world);
    return true;
}

void pack_put_back(World *world, Entity who)
{
    Inventory *own = GET(world, Inventory, who);
    inventory_set(own, SLOT_LIFTED,
                  inventory_add(world->config, own, inventory_get(own, SLOT_LIFTED)));
    GET(world, Player, who)->opened = NOBODY;
}

void pack_close(World *world, Entity who)
{
    pack_put_back(world, who);
    pack_handle(world, who, SLOT_LIFTED, HANDLING_DROP);
}

void pack_select(World *world, Entity who, int quick_slot)
{
    GET(world, Player, who)->selected = (uint8_t)quick_slot;
    builder_choose(world, who, NO_SECTION);
}

static int first_slot_with(const Inventory *inventory, KindId item, int end)
{
    for (int slot = 0; slot < end; slot++)
        if (inventory->items[slot] == item)
            return slot;
    return -1;
}

bool pack_hold(World *world, Entity who, KindId item)
{
    Inventory *own = GET(world, Inventory, who);
    const int slot = first_slot_with(own, item, STORAGE_SLOTS);
    if (slot < 0)
        return false;
    builder_choose(world, who, NO_SECTION);
    const int free_slot = first_slot_with(own, NO_SECTION, QUICK_SLOTS);
    if (slot < QUICK_SLOTS || free_slot >= 0)
        pack_select(world, who, slot < QUICK_SLOTS ? slot : free_slot);
    const Stack displaced = in_hand(world, who);
    inventory_set(own, GET(world, Player, who)->selected, inventory_get(own, slot));
    inventory_set(own, slot, displaced);
    return true;
}

bool pack_give(World *world, Entity who, KindId item, int count, Error *error)
{
    Inventory after = *GET(world, Inventory, who);
    const Stack rest = inventory_add(world->config, &after, (Stack){item, count, 0});
    if (rest.count > 0)
        return FAIL(error, "there is room for %d %s, not %d", count - rest.count,
                    config_name(world->config, item), count);
    *GET(world, Inventory, who) = after;
    return true;
}
