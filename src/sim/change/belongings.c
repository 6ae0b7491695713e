#include "sim/change/belongings.h"

#include "sim/change/hints.h"
#include "sim/change/publish.h"
#include "sim/change/spawn.h"
#include "sim/data/inventory.h"
#include "sim/query/anatomy.h"
#include "sim/query/player.h"

static void announce_gain(World *world, Entity who, KindId item, int count)
{
    world_publish(world, who,
                  (Event){.type = EVENT_PICKUP, .with = {.item = item, .count = count}});
}

void player_receive(World *world, Entity who, Stack stack)
{
    if (stack.count == 0 || stack.item == NO_SECTION)
        return;
    const Stack rest = inventory_add(world->config, GET(world, Inventory, who), stack);
    if (rest.count < stack.count)
        announce_gain(world, who, stack.item, stack.count - rest.count);
    spawn_drop(world, rest, middle_of(world, who));
    hints_note_progress(world, who);
}

// What it leaves behind takes its place if it can.
static void finish_one(World *world, Entity who, int slot)
{
    Inventory *inventory = GET(world, Inventory, who);
    const Kind *kind = config_kind(world->config, inventory_take(inventory, slot, 1).item);
    const KindId left = config_find_kind(world->config, kind->item.leaves, FOR_ITEMS);
    if (left != NO_SECTION)
        player_receive(world, who,
                       inventory_add_to(world->config, inventory, slot, (Stack){left, 1, 0}));
}

void player_wear_down(World *world, Entity who, int slot)
{
    Inventory *inventory = GET(world, Inventory, who);
    const KindId item = inventory->items[slot];
    const int durability =
        item == NO_SECTION ? 0 : config_kind(world->config, item)->item.durability;
    if (durability == 0 || is_invulnerable(world, who) || ++inventory->wear[slot] < durability)
        return;
    world_deed(world, who, DEED_WEAR_OUT, item);
    finish_one(world, who, slot);
}

void player_use_up(World *world, Entity who)
{
    const int slot = GET(world, Player, who)->selected;
    if (kind_in_hand(world, who)->item.durability > 0)
        player_wear_down(world, who, slot);
    else if (!is_creative(world))
        finish_one(world, who, slot);
}

void player_pick_up(World *world, Entity who, Entity drop)
{
    const Stack stack = stack_of_drop(world, drop);
    const Stack rest = inventory_add(world->config, GET(world, Inventory, who), stack);
    if (rest.count == stack.count)
        return;
    announce_gain(world, who, stack.item, stack.count - rest.count);
    GET(world, Drop, drop)->stack = rest;
    hints_note_progress(world, who);
    if (rest.count == 0)
        spawn_remove(world, drop);
}

void player_recover(World *world, Entity who, Entity lost)
{
    Inventory *own = GET(world, Inventory, who);
    Inventory *pack = FIND(world, Inventory, lost);
    bool emptied = true;
    for (int slot = 0; pack && slot <= SLOT_WORN; slot++)
        inventory_set(pack, slot,
                      inventory_add_to(world->config, own, slot, inventory_get(pack, slot)));
    for (int slot = 0; pack && slot < INVENTORY_SLOTS; slot++) {
        inventory_set(pack, slot, inventory_add(world->config, own, inventory_get(pack, slot)));
        emptied &= pack->counts[slot] == 0;
    }
    if (emptied)
        spawn_remove(world, lost);
}

void player_throw(World *world, Entity who, Stack stack)
{
    const float speed = 3;
    const Vec2 ahead = vec2_scale(yaw_direction(GET(world, Body, who)->yaw), speed);
    if (stack.count > 0)
        ARRAY_PUSH(world->new_drops, (NewDrop){.stack = stack,
                                               .position = middle_of(world, who),
                                               .flight = at_height(ahead, speed),
                                               .shot_by = NO_SECTION,
                                               .thrown = true,
                                               .owner = who});
}
