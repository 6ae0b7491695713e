#include "playthrough/bot.h"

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
    return bot_order(bot, (Order){.type = ORDER_HOLD, .item.kind = item});
}

void bot_set_key(Bot *bot, Action action, bool down)
{
    if (down != (bot_player(bot)->held >> action & 1U))
        bot_order(bot, (Order){.type = down ? ORDER_PRESS : ORDER_RELEASE, .action = action});
}

void bot_aim(Bot *bot, vec3s point)
{
    const vec3s towards = glms_vec3_sub(point, eye_of(bot->world, bot->self));
    bot_look(bot, yaw_of(flat(towards)), arctangent(towards.y, vec2_length(flat(towards))));
}

void bot_move(Bot *bot, Vec2 direction, bool run)
{
    const float enough = 0.38f;
    const Vec2 ahead = yaw_direction(GET(bot->world, Body, bot->self)->yaw);
    const Vec2 unit = vec2_unit(direction);
    bot_set_key(bot, ACTION_FORWARD, vec2_dot(unit, ahead) > enough);
    bot_set_key(bot, ACTION_BACK, vec2_dot(unit, ahead) < -enough);
    bot_set_key(bot, ACTION_RIGHT, vec2_dot(unit, vec2_right(ahead)) > enough);
    bot_set_key(bot, ACTION_LEFT, vec2_dot(unit, vec2_right(ahead)) < -enough);
    bot_set_key(bot, ACTION_RUN, run);
}

void bot_idle(Bot *bot, float seconds)
{
    for (Action action = 0; (int)action < PLAYER_ACTION_COUNT; action++)
        bot_set_key(bot, action, false);
    for (Tick tick = ticks_in(seconds); tick > 0; tick--)
        game_step(bot->game);
}

void bot_tap(Bot *bot, Action action)
{
    bot_idle(bot, 0);
    bot_set_key(bot, action, true);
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

void bot_arm(Bot *bot, Tag tag)
{
    const Config *config = bot->world->config;
    const Inventory *inventory = GET(bot->world, Inventory, bot->self);
    KindId best = NO_SECTION;
    float most = 0;
    for (int slot = 0; slot < STORAGE_SLOTS; slot++) {
        const KindId item = inventory->items[slot];
        const Hit *hit = item == NO_SECTION ? NULL : config_hit(config, item, tag);
        const float blow =
            hit ? hit->flat_damage + hit->damage_share * config_kind(config, item)->weapon.damage
                : 0;
        best = blow > most ? item : best;
        most = max_float(blow, most);
    }
    if (best != NO_SECTION)
        bot_hold(bot, best);
}

void bot_snack(Bot *bot)
{
    const World *world = bot->world;
    const Player *player = bot_player(bot);
    const Inventory *inventory = GET(world, Inventory, bot->self);
    for (int slot = 0; slot < STORAGE_SLOTS && bot_lives(bot); slot++) {
        const Kind *kind =
            inventory->counts[slot] ? config_kind(world->config, inventory->items[slot]) : NULL;
        const bool helps =
            kind &&
            ((kind->item.food > 0 && player->hunger < (kind->item.healing > 0 ? 55.0f : 30.0f)) ||
             (kind->item.water > 10 && player->thirst < 50) ||
             (kind->item.healing > 0 && hit_points(world, bot->self) < 50));
        if (!helps)
            continue;
        bot_hold(bot, inventory->items[slot]);
        bot_look(bot, GET(world, Body, bot->self)->yaw, 85);
        bot_tap(bot, ACTION_USE);
        return;
    }
}
