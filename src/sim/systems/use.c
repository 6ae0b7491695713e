#include "sim/systems/systems.h"

#include "sim/anatomy.h"
#include "sim/brains/player.h"
#include "sim/commands.h"
#include "sim/survival/building.h"
#include "sim/survival/inventory.h"
#include "sim/survival/pack.h"
#include "sim/survival/use.h"

#define REPEAT_TIME 0.3f

// Holding the key goes on building, drinking, picking and digging, but does nothing else twice.
static void act_on_use(World *world, const Player *player)
{
    const bool due = seconds_since(world, player->used_at) >= REPEAT_TIME;
    const Kind *held = kind_in_hand(world);
    if (held && held->role == ROLE_BUILDING &&
        (player_pressed(player, ACTION_ATTACK) || (due && player_holds(player, ACTION_ATTACK)))) {
        use_perform(world, (Use){.verb = VERB_BUILD});
    } else if (player_pressed(player, ACTION_USE)) {
        use_perform(world, use_consider(world));
    } else if (due && player_holds(player, ACTION_USE)) {
        const Use use = use_consider(world);
        if (use.verb == VERB_BUILD || use.verb == VERB_DRINK || use.verb == VERB_PICK ||
            use.verb == VERB_HEAP)
            use_perform(world, use);
    }
}

void use_system(World *world)
{
    Player *player = GET(world, Player, world->player);
    const bool alive = is_alive(world, world->player);
    if (player->opened.id && (!alive || !is_alive(world, player->opened) ||
                              distance_between(world, world->player, player->opened) >
                                  2 * kind_of(world, world->player)->use_range + 1))
        player->opened = NOBODY;
    if (!alive)
        return;
    for (int slot = 0; slot < QUICK_SLOTS; slot++)
        if (player_pressed(player, (Action)(ACTION_SLOT_1 + slot)))
            command_select(world, slot);
    if (player_pressed(player, ACTION_ROTATE))
        player->quarter_turns = (uint8_t)((player->quarter_turns + 1) % 4);
    if (player_pressed(player, ACTION_FLY) && is_creative(world))
        command_noclip(world, !player->noclip);
    if (player_pressed(player, ACTION_DROP) && ecs_room(&world->ecs) > 0)
        player_throw(world,
                     inventory_take(GET(world, Inventory, world->player), player->selected, 1));
    const Entity building =
        player_pressed(player, ACTION_DISMANTLE) ? building_to_dismantle(world) : NOBODY;
    if (building.id)
        building_dismantle(world, building);
    act_on_use(world, player);
}
