#include "sim/change/use.h"
#include "sim/change/belongings.h"
#include "sim/change/building.h"
#include "sim/change/fishing.h"
#include "sim/change/pack.h"
#include "sim/change/players.h"
#include "sim/data/inventory.h"
#include "sim/query/anatomy.h"
#include "sim/query/building.h"
#include "sim/query/player.h"
#include "sim/query/use.h"
#include "sim/systems/systems.h"

#define REPEAT_TIME 0.3f
#define WATCHING_RANGE 60.0f // a creature's panel stays open while it goes about its work

// Holding the key goes on building, drinking, picking and digging, but does nothing else twice.
static void act_on_use(World *world, Entity who, const Player *player)
{
    const bool due = seconds_since(world, player->used_at) >= REPEAT_TIME;
    const Kind *held = kind_in_hand(world, who);
    if (held && held->role == ROLE_BUILDING &&
        (player_pressed(player, ACTION_ATTACK) || (due && player_holds(player, ACTION_ATTACK)))) {
        use_perform(world, who, (Use){.verb = VERB_BUILD});
    } else if (held && held->weapon.cast_range > 0 && player_pressed(player, ACTION_ATTACK)) {
        const Use use = use_consider(world, who);
        if (use.verb == VERB_CAST || use.verb == VERB_REEL)
            use_perform(world, who, use);
    } else if (player_pressed(player, ACTION_USE)) {
        use_perform(world, who, use_consider(world, who));
    } else if (due && player_holds(player, ACTION_USE)) {
        const Use use = use_consider(world, who);
        if (use.verb == VERB_BUILD || use.verb == VERB_DRINK || use.verb == VERB_PICK ||
            use.verb == VERB_HEAP || use.verb == VERB_TILL || use.verb == VERB_SOW ||
            use.verb == VERB_HARVEST || use.verb == VERB_MEND)
            use_perform(world, who, use);
    }
}

static void act_on_keys(World *world, Entity who)
{
    Player *player = GET(world, Player, who);
    const bool alive = is_alive(world, who);
    if (player->opened.id &&
        (!alive || !is_alive(world, player->opened) ||
         distance_between(world, who, player->opened) >
             (HAS(world, Mind, player->opened) ? WATCHING_RANGE
                                               : 2 * kind_of(world, who)->survival.use_range + 1)))
        player->opened = NOBODY;
    fishing_check_line(world, who);
    if (!alive)
        return;
    for (int slot = 0; slot < QUICK_SLOTS; slot++)
        if (player_pressed(player, (Action)(ACTION_SLOT_1 + slot)))
            pack_select(world, who, slot);
    if (player_pressed(player, ACTION_ROTATE))
        player->quarter_turns = (uint8_t)((player->quarter_turns + 1) % 4);
    if (player_pressed(player, ACTION_FLY) && is_creative(world))
        players_set_noclip(world, who, !player->noclip);
    if (player_pressed(player, ACTION_DROP) && ecs_room(&world->ecs) > 0)
        player_throw(world, who, inventory_take(GET(world, Inventory, who), player->selected, 1));
    const Entity building =
        player_pressed(player, ACTION_DISMANTLE) ? building_to_dismantle(world, who) : NOBODY;
    if (building.id)
        building_dismantle(world, who, building);
    act_on_use(world, who, player);
}

void use_system(World *world)
{
    PLAYERS_EACH (who, world)
        act_on_keys(world, who);
}
