#include "sim/systems/systems.h"

#include "sim/change/beds.h"
#include "sim/change/belongings.h"
#include "sim/change/builder.h"
#include "sim/change/fishing.h"
#include "sim/change/pack.h"
#include "sim/change/players.h"
#include "sim/change/use.h"
#include "sim/data/inventory.h"
#include "sim/query/anatomy.h"
#include "sim/query/party.h"
#include "sim/query/player.h"
#include "sim/query/use.h"

#define REPEAT_TIME 0.3f
#define STEADY_AIM 5.0f // degrees that the view may wander during a click

// Letting go builds it, and the use key calls it off.
static void act_on_drag(World *world, Entity who, const Player *player)
{
    Drag *drag = &GET(world, Builder, who)->drag;
    const Vec2 turn = {angle_between(drag->look_yaw, GET(world, Body, who)->yaw),
                       player->pitch - drag->look_pitch};
    drag->fills_room &= vec2_length(turn) < STEADY_AIM;
    if (player_pressed(player, ACTION_USE) && drag->has_built)
        builder_undo(world, who);
    else if (player_pressed(player, ACTION_USE))
        drag->kind = NO_SECTION;
    else if (!(player->held >> ACTION_ATTACK & 1U))
        builder_finish_drag(world, who);
}

// What goes on for as long as the key is held. Anything else needs a press each time.
static bool repeats(Verb verb)
{
    return verb == VERB_BUILD || verb == VERB_DRINK || verb == VERB_PICK || verb == VERB_HEAP ||
           verb == VERB_TILL || verb == VERB_SOW || verb == VERB_HARVEST || verb == VERB_MEND ||
           verb == VERB_REPAIR || verb == VERB_REVIVE;
}

static void act_on_use(World *world, Entity who, const Player *player)
{
    const bool due = seconds_since(world, player->used_at) >= REPEAT_TIME;
    const Kind *held = kind_in_hand(world, who);
    if (GET(world, Builder, who)->drag.kind != NO_SECTION) {
        act_on_drag(world, who, player);
    } else if (piece_in_hand(world, who) != NO_SECTION && player_pressed(player, ACTION_ATTACK)) {
        builder_place(world, who, player->held >> ACTION_ATTACK & 1U);
    } else if (held && held->weapon.cast_range > 0 && player_pressed(player, ACTION_ATTACK)) {
        const Use use = use_consider(world, who);
        if (use.verb == VERB_CAST || use.verb == VERB_REEL)
            use_perform(world, who, use);
    } else if (player_pressed(player, ACTION_USE)) {
        use_perform(world, who, use_consider(world, who));
    } else if (due && player_holds(player, ACTION_USE)) {
        const Use use = use_consider(world, who);
        if (repeats(use.verb))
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
             (HAS(world, Mind, player->opened) ? WATCHING_RANGE : working_range(world, who))))
        player->opened = NOBODY;
    fishing_check_line(world, who);
    if (!alive) {
        builder_choose(world, who, NO_SECTION);
        return;
    }
    for (int slot = 0; slot < QUICK_SLOTS; slot++)
        if (player_pressed(player, (Action)(ACTION_SLOT_1 + slot)))
            pack_select(world, who, slot);
    if (player_pressed(player, ACTION_ROTATE))
        player->quarter_turns = (uint8_t)((player->quarter_turns + 1) % 4);
    if (player_pressed(player, ACTION_FLY) && is_creative(world))
        players_set_noclip(world, who, !player->noclip);
    if (player_pressed(player, ACTION_DROP) && in_hand(world, who).count > 0 &&
        ecs_room(&world->ecs) > 0)
        player_throw(world, who, inventory_take(GET(world, Inventory, who), player->selected, 1));
    if (player_pressed(player, ACTION_DISMANTLE))
        builder_dismantle(world, who);
    if (player_pressed(player, ACTION_PICK))
        builder_pick(world, who);
    if (player_pressed(player, ACTION_UNDO))
        builder_undo(world, who);
    act_on_use(world, who, player);
}

void use_system(World *world)
{
    PLAYERS_EACH (who, world)
        act_on_keys(world, who);
    beds_tend(world);
}
