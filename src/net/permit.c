#include "net/permit.h"

#include <string.h>

#include "core/utf8.h"
#include "sim/query/party.h"
#include "sim/query/players.h"
#include "sim/query/selection.h"

// As the pack offers them in creative mode.
static bool is_creative_click(const Order *order)
{
    enum { MOST_SPAWNED = 10, FURTHEST = 12 };
    const SpawnOrder *spawn = &order->spawn;
    return order->type == ORDER_GIVE ||
           (order->type == ORDER_SPAWN && spawn->count <= MOST_SPAWNED &&
            spawn->place == SPAWN_AHEAD && spawn->distance <= FURTHEST &&
            spawn->spread <= FURTHEST && !spawn->label[0] && !spawn->with[0]);
}

// The world checks all reach but its first player's, who may be a server's guest.
static bool check_reach(const World *world, const Order *order, Error *error)
{
    const bool writes = order->type == ORDER_WRITE;
    const Selector *whom = writes ? &order->write.whom : &order->tend.whom;
    if (!(writes || (order->type >= ORDER_COMMAND && order->type <= ORDER_INSCRIBE)) ||
        selector_is_group(whom))
        return true;
    const Entity who = player_numbered(world, order->author);
    const Entity thing = selection_one(world, who, whom);
    const float range =
        writes || order->type == ORDER_INSCRIBE ? working_range(world, who) : WATCHING_RANGE;
    return !thing.id || is_within_reach(world, who, thing, range) ||
           FAIL(error, "it is out of reach; stand within %.0f m of it", (double)range);
}

static bool is_plain(const char *string)
{
    char *copy = string_clone(string);
    const bool is_harmless = utf8_sanitise(copy, false);
    free(copy);
    return is_harmless;
}

// What others will be shown, or null.
static const char *words_of(const Order *order)
{
    switch (order->type) {
    case ORDER_WRITE:
        return order->write.text;
    case ORDER_PIN:
        return order->pin.name;
    case ORDER_RENAME:
    case ORDER_DIAL:
        return order->tend.name;
    case ORDER_SPAWN:
        return order->spawn.label;
    case ORDER_ADD_PLAYER:
    case ORDER_NAME_PLAYER:
        return order->name;
    default:
        return NULL;
    }
}

bool permit_order(const World *world, Sender sender, const Order *order, Error *error)
{
    if (words_of(order) && !is_plain(words_of(order)))
        return FAIL(error, "that has a control character in it");
    if (order->type == ORDER_NAME_PLAYER || (order->type == ORDER_ADD_PLAYER && order->key[0]))
        return FAIL(error, "only the host can say whom a name belongs to");
    if (sender.is_op)
        return true;
    if (order->author != sender.player)
        return FAIL(error, "only an op can act as another player");
    if (!order_is_play(order) && !(is_creative(world) && is_creative_click(order)))
        return FAIL(error, "only an op can do that; the host makes one with `op NAME`");
    return check_reach(world, order, error);
}

bool permit_name(const World *world, const char *name, Error *error)
{
    if (!name[0] || !is_plain(name) || is_space(name[0]) || is_space(name[strlen(name) - 1]))
        return FAIL(error,
                    "a name is one line of text, with a letter in it and no space at its ends");
    if (config_find(world->config, name) != NO_SECTION)
        return FAIL(error, "\"%s\" already means something; choose another name", name);
    return name_check_given(world, player_named(world, name), name, error);
}
