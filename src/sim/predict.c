#include "sim/predict.h"

#include "sim/apply.h"
#include "sim/change/pack.h"
#include "sim/query/craft.h"
#include "sim/query/player.h"
#include "sim/systems/systems.h"

PlayerState predict_keep(const World *world, Entity who)
{
    const Player *player = GET(world, Player, who);
    PlayerState state = {
        .body = *GET(world, Body, who),
        .motion = *GET(world, Motion, who),
        .machine = *GET(world, Machine, who),
        .history = *GET(world, History, who),
        .intent = *GET(world, Intent, who),
        .swing = *GET(world, Swing, who),
        .player = *player,
        .builder = *GET(world, Builder, who),
        .pack = *GET(world, Inventory, who),
        .who = who,
    };
    if (HAS(world, Poise, who))
        state.poise = *GET(world, Poise, who);
    if (HAS(world, Inventory, player->opened))
        state.chest = *GET(world, Inventory, player->opened);
    return state;
}

void predict_put_back(World *world, const PlayerState *state)
{
    const Entity who = state->who;
    *GET(world, Body, who) = state->body;
    *GET(world, Motion, who) = state->motion;
    *GET(world, Machine, who) = state->machine;
    *GET(world, History, who) = state->history;
    *GET(world, Intent, who) = state->intent;
    *GET(world, Swing, who) = state->swing;
    *GET(world, Player, who) = state->player;
    *GET(world, Builder, who) = state->builder;
    *GET(world, Inventory, who) = state->pack;
    if (HAS(world, Poise, who))
        *GET(world, Poise, who) = state->poise;
    if (HAS(world, Inventory, state->player.opened))
        *GET(world, Inventory, state->player.opened) = state->chest;
}

World predict_stand_in(World *world)
{
    World stand_in = *world;
    stand_in.events = (EventLog){0};
    return stand_in;
}

// What is made may be a creature, or may not fit, so that is left to the host.
static bool rehearse_craft(const World *world, Entity who, const Order *order, Error *error)
{
    return order->item.kind >= world->config->sections.count ||
           !has_recipe(world->config, order->item.kind) ||
           craft_is_possible(world, who, order->item.kind, order->item.count, error);
}

bool predict_order(World *stand_in, const Order *order, Error *error)
{
    const Entity who = player_numbered(stand_in, order->author);
    switch (order->type) {
    case ORDER_LOOK:
    case ORDER_PRESS:
    case ORDER_RELEASE:
    case ORDER_TAP:
    case ORDER_SELECT:
    case ORDER_HOLD:
    case ORDER_CHOOSE:
        return world_apply(stand_in, order, NULL, error);
    case ORDER_HANDLE:
        pack_rearrange(stand_in, who, order->handle.slot, order->handle.handling, &(Stack){0});
        return true;
    case ORDER_CLOSE:
        pack_put_back(stand_in, who);
        return true;
    case ORDER_CRAFT:
        return rehearse_craft(stand_in, who, order, error);
    default:
        return true;
    }
}

// How long a bow is drawn is for the hands to say, and they are not run.
static bool is_drawing(const World *world, Entity who)
{
    return GET(world, Swing, who)->pending &&
           player_holds(GET(world, Player, who), ACTION_ATTACK) &&
           config_find_kind(world->config,
                            config_kind(world->config, tool_in_hand(world, who))->weapon.ammo,
                            FOR_ITEMS) != NO_SECTION;
}

// Waking from death moves and mends too much.
void predict_tick(World *stand_in, Entity who)
{
    Player *player = GET(stand_in, Player, who);
    if (is_alive(stand_in, who) && GET(stand_in, Machine, who)->state != STATE_DEAD) {
        Outbox unsent = {0};
        Actor actor = actor_of(stand_in, who);
        actor.outbox = &unsent;
        if (is_drawing(stand_in, who))
            player->swing_time = seconds_since(stand_in, player->action.entered) + 1;
        player_decide(&actor);
        movement_move_player(stand_in, who);
        outbox_free(&unsent);
    }
    player->tapped = 0;
    stand_in->tick++;
}

void predict_backdate(World *world, Entity who, Tick ticks)
{
    Player *player = GET(world, Player, who);
    Tick *const moments[] = {&GET(world, Machine, who)->entered,
                             &GET(world, Swing, who)->started,
                             &player->action.entered,
                             &player->loud_at,
                             &player->dodged_at,
                             &player->guarded_at,
                             &player->lowered_at,
                             &player->spent_at};
    for (int i = 0; i < COUNT_OF(moments); i++)
        *moments[i] = max_int(*moments[i] - ticks, NEVER);
}
