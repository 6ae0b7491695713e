#include "playthrough/bot.h"
#include "sim/query/assault.h"

Bot bot_new(Game *game)
{
    return (Bot){.game = game,
                 .world = game->world,
                 .self = game_player(game),
                 .search = search_new(),
                 .ledger = {.cursor = game->world->events.count, .novel_at = game->world->tick}};
}

void bot_free(Bot *bot)
{
    ARRAY_FREE(bot->shunned);
    ARRAY_FREE(bot->unbuildable);
    search_free(bot->search);
}

bool bot_order(Bot *bot, Order order)
{
    order.author = player_number(bot->world, bot->self);
    return game_order(bot->game, &order, NULL, &(Error){0});
}

void bot_look(Bot *bot, float yaw, float pitch)
{
    bot_order(bot, (Order){.type = ORDER_LOOK, .look = {yaw, pitch}});
}

bool bot_hold(Bot *bot, KindId item)
{
    return in_hand(bot->world, bot->self).item == item ||
           bot_order(bot, (Order){.type = ORDER_HOLD, .item.kind = item});
}

static void set_key(Bot *bot, Action action, bool down)
{
    if (down != (bot_player(bot)->held >> action & 1U))
        bot_order(bot, (Order){.type = down ? ORDER_PRESS : ORDER_RELEASE, .action = action});
}

void bot_aim(Bot *bot, vec3s point)
{
    const vec3s towards = glms_vec3_sub(point, eye_of(bot->world, bot->self));
    bot_look(bot, yaw_of(flat(towards)), arctangent(towards.y, vec2_length(flat(towards))));
}

static void press_keys(Bot *bot, Wish wish)
{
    const float enough = 0.38f;
    const Vec2 ahead = yaw_direction(GET(bot->world, Body, bot->self)->yaw);
    const Vec2 unit = vec2_unit(wish.way);
    set_key(bot, ACTION_FORWARD, vec2_dot(unit, ahead) > enough);
    set_key(bot, ACTION_BACK, vec2_dot(unit, ahead) < -enough);
    set_key(bot, ACTION_RIGHT, vec2_dot(unit, vec2_right(ahead)) > enough);
    set_key(bot, ACTION_LEFT, vec2_dot(unit, vec2_right(ahead)) < -enough);
    set_key(bot, ACTION_RUN, wish.run);
    set_key(bot, ACTION_CROUCH, wish.crouch);
    set_key(bot, ACTION_JUMP, wish.jump);
    set_key(bot, ACTION_ATTACK, wish.attack);
    set_key(bot, ACTION_HEAVY, wish.heavy);
    set_key(bot, ACTION_BLOCK, wish.block);
    if (wish.dodge)
        bot_order(bot, (Order){.type = ORDER_TAP, .action = ACTION_DODGE});
}

void bot_step(Bot *bot, Wish wish)
{
    press_keys(bot, wish);
    game_step(bot->game);
    ledger_enter(bot, bot->activity);
}

void bot_idle(Bot *bot, float seconds)
{
    for (Tick tick = ticks_in(seconds); tick > 0; tick--)
        bot_step(bot, bot_react(bot, (Wish){0}));
}

void bot_tap(Bot *bot, Action action)
{
    press_keys(bot, (Wish){0});
    bot_order(bot, (Order){.type = ORDER_TAP, .action = action});
    bot_step(bot, (Wish){0});
    bot_idle(bot, 0.25f);
}

KindId bot_kind(const Bot *bot, const char *name)
{
    return config_find(bot->world->config, name);
}

int bot_count(const Bot *bot, KindId item)
{
    const Inventory *inventory = GET(bot->world, Inventory, bot->self);
    return inventory_count(inventory, item) + (inventory->items[SLOT_WORN] == item);
}

// The tool in its pack that does most to a tag, of those that shoot or of those that do not.
static KindId best_tool(const Bot *bot, Tag tag, bool shoots)
{
    const Config *config = bot->world->config;
    const Inventory *inventory = GET(bot->world, Inventory, bot->self);
    KindId best = NO_SECTION;
    float most = 0;
    for (int slot = 0; slot < STORAGE_SLOTS; slot++) {
        const KindId item = inventory->items[slot];
        const Kind *tool = item == NO_SECTION ? NULL : config_kind(config, item);
        if (!tool || tool->role != ROLE_TOOL || tool->item.grants ||
            (tool->weapon.shot_speed > 0) != shoots)
            continue;
        const Hit *hit = config_hit(config, item, tag);
        const float blow = hit ? hit->flat_damage + hit->damage_share * tool->weapon.damage : 0;
        best = blow > most ? item : best;
        most = max_float(blow, most);
    }
    return best;
}

void bot_arm(Bot *bot, Tag tag)
{
    const KindId best = best_tool(bot, tag, false);
    if (best != NO_SECTION)
        bot_hold(bot, best);
}

bool bot_take_bow(Bot *bot)
{
    const KindId bow = best_tool(bot, TAG_STRONG_ANIMAL, true);
    return bow != NO_SECTION &&
           bot_count(bot, bot_kind(bot, config_kind(bot->world->config, bow)->weapon.ammo)) > 0 &&
           bot_hold(bot, bow);
}

// Healing is rationed in a fight, so it takes what heals most.
static float use_of_snack(const Bot *bot, const Kind *kind)
{
    const Player *player = bot_player(bot);
    const float wounds = GET(bot->world, Health, bot->self)->wounds;
    const bool is_hurt = wounds > (assault_is_under_way(bot->world) ? 25.0f : 35.0f);
    if (kind->item.healing > 0 && is_hurt)
        return can_be_healed(bot->world, bot->self) ? min_float(kind->item.healing, wounds + 10)
                                                    : 0;
    return (kind->item.food > 0 && player->hunger < (kind->item.healing > 0 ? 55.0f : 30.0f)) ||
                   (kind->item.water > 10 && player->thirst < 50)
               ? 1
               : 0;
}

void bot_snack(Bot *bot)
{
    const World *world = bot->world;
    const Inventory *inventory = GET(world, Inventory, bot->self);
    KindId best = NO_SECTION;
    float most = 0;
    for (int slot = 0; slot < STORAGE_SLOTS && bot_lives(bot); slot++) {
        const KindId item = inventory->items[slot];
        const float use =
            item == NO_SECTION ? 0 : use_of_snack(bot, config_kind(world->config, item));
        best = use > most ? item : best;
        most = max_float(use, most);
    }
    if (best == NO_SECTION)
        return;
    bot_hold(bot, best);
    bot_look(bot, GET(world, Body, bot->self)->yaw, 85);
    bot_order(bot, (Order){.type = ORDER_TAP, .action = ACTION_USE});
    bot_step(bot, (Wish){0});
}
