#include "game/order_text.h"

#include <string.h>

#include "sim/query/players.h"

// A word with both sorts of quote was typed with none, so it needs none.
static void add_word(Text *text, const char *word)
{
    const char *plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    const char *quote = strchr(word, '"') ? "'" : "\"";
    if (!word[strspn(word, plain)] || strchr(word, quote[0]))
        quote = "";
    text_format(text, " %s%s%s", quote, word, quote);
}

static void add_number(Text *text, const char *before, float number)
{
    text_format(text, "%s %s", before, number_text(number).text);
}

static void add_point(Text *text, const char *before, Vec2 point)
{
    add_number(text, before, point.x);
    add_number(text, "", point.z);
}

// A kind is not written by its bare name, which an entity may have too.
static void add_selector(const Config *config, const Selector *selector, Text *text)
{
    static const char *const words[] = {[SELECT_SELF] = "player",
                                        [SELECT_CREATURES] = "creatures",
                                        [SELECT_ALL] = "all",
                                        [SELECT_PLAYERS] = "@a",
                                        [SELECT_CREATURES_AND_ITEMS] = "@e"};
    if (selector->type == SELECT_ID)
        text_format(text, " %u", selector->id);
    else if (selector->type == SELECT_NAME)
        add_word(text, selector->name);
    else if (selector->type == SELECT_KIND)
        text_format(text, " @e[type=%s]", config_name(config, selector->kind));
    else if (selector->type != SELECT_AIMED)
        text_format(text, " %s", words[selector->type]);
}

static void add_spawn(const Config *config, const SpawnOrder *spawn, Text *text)
{
    add_word(text, config_name(config, spawn->kind));
    if (spawn->count > 1)
        text_format(text, " %d", spawn->count);
    if (spawn->place == SPAWN_AT_POINT)
        add_point(text, " at", spawn->point);
    if (spawn->place == SPAWN_AHEAD)
        add_number(text, " ahead", spawn->distance);
    if (spawn->has_spread)
        add_number(text, " spread", spawn->spread);
    if (spawn->has_yaw)
        add_number(text, " facing", spawn->yaw);
    if (spawn->level > 0)
        text_format(text, " level %d", spawn->level);
    if (spawn->label[0]) {
        text_add(text, " as");
        add_word(text, spawn->label);
    }
    char with[WITH_SIZE];
    char *cursor = memcpy(with, spawn->with, sizeof with);
    text_add(text, with[0] ? " with" : "");
    for (const char *pair; (pair = string_next_line(&cursor));)
        add_word(text, pair);
}

static void add_fill(const Config *config, const FillOrder *fill, Text *text)
{
    const Area area = fill->area;
    add_word(text, config_name(config, fill->kind));
    text_format(text, " %d %d %d %d%s", area.low.x, area.low.z, area.high.x, area.high.z,
                fill->hollow ? " hollow" : "");
    if (fill->level > 0)
        text_format(text, " level %d", fill->level);
}

// Within straight double quotes every character stands for itself. So a text that has one is given
// by its bytes.
static void add_writing(const Config *config, const Order *order, Text *text)
{
    const char *writing = order->write.text;
    const bool is_quotable = !strchr(writing, '"');
    text_add(text, is_quotable ? "" : " --hex");
    add_selector(config, &order->write.whom, text);
    if (is_quotable) {
        text_format(text, " \"%s\"", writing);
        return;
    }
    text_add(text, " ");
    for (const char *byte = writing; *byte; byte++)
        text_format(text, "%02x", (unsigned char)*byte);
}

static void add_handling(int slot, Handling handling, Text *text)
{
    if (slot == SLOT_LIFTED)
        text_add(text, " lifted");
    else if (slot == SLOT_WORN)
        text_format(text, " worn %s", handling_names[handling]);
    else
        text_format(text, "%s %d %s", slot >= FIRST_CHEST_SLOT ? " chest" : "",
                    slot % FIRST_CHEST_SLOT + 1, handling_names[handling]);
}

static void add_tending(const Config *config, OrderType type, const TendOrder *tend, Text *text)
{
    add_selector(config, &tend->whom, text);
    if (type == ORDER_INSCRIBE)
        text_format(text, " %d %s", tend->slot + 1,
                    tend->rune == NO_SECTION ? "none" : config_name(config, tend->rune));
    else
        add_word(text, type == ORDER_COMMAND ? duty_names[tend->duty] : tend->name);
    if (type == ORDER_DIAL)
        add_number(text, "", tend->value);
}

static void add_arguments(const Config *config, const Order *order, Text *text)
{
    switch (order->type) {
    case ORDER_LOOK:
        add_number(text, "", order->look.yaw);
        add_number(text, "", order->look.pitch);
        break;
    case ORDER_LOOK_AT:
        add_selector(config, &order->whom, text);
        break;
    case ORDER_KILL:
        add_selector(config, &order->kill.whom, text);
        if (order->kill.within > 0)
            add_number(text, " within", order->kill.within);
        break;
    case ORDER_PRESS:
    case ORDER_RELEASE:
    case ORDER_TAP:
        add_word(text, action_names[order->action]);
        break;
    case ORDER_SELECT:
        text_format(text, " %d", order->quick_slot + 1);
        break;
    case ORDER_HOLD:
    case ORDER_CRAFT:
    case ORDER_GIVE:
        add_word(text, config_name(config, order->item.kind));
        if (order->item.count > 1)
            text_format(text, " %d", order->item.count);
        break;
    case ORDER_CHOOSE:
        add_word(text,
                 order->item.kind == NO_SECTION ? "none" : config_name(config, order->item.kind));
        break;
    case ORDER_WRITE:
        add_writing(config, order, text);
        break;
    case ORDER_HANDLE:
        add_handling(order->handle.slot, order->handle.handling, text);
        break;
    case ORDER_ADD_PLAYER:
    case ORDER_REMOVE_PLAYER:
    case ORDER_NAME_PLAYER:
        add_word(text, order->name);
        break;
    case ORDER_SPAWN:
        add_spawn(config, &order->spawn, text);
        break;
    case ORDER_TELEPORT:
        add_point(text, "", order->point);
        break;
    case ORDER_FILL:
        add_fill(config, &order->fill, text);
        break;
    case ORDER_HURT:
        add_selector(config, &order->hurt.whom, text);
        add_number(text, "", order->hurt.damage);
        break;
    case ORDER_MOVE:
        add_selector(config, &order->move.whom, text);
        add_point(text, "", order->move.point);
        break;
    case ORDER_GOD:
    case ORDER_NOCLIP:
    case ORDER_NOTARGET:
        add_word(text, order->on ? "on" : "off");
        break;
    case ORDER_SET:
    case ORDER_RESET:
        text_format(text, " %u.%s", order->own.id, order->own.key);
        if (order->type == ORDER_SET)
            add_word(text, order->own.value);
        break;
    case ORDER_TIME:
        text_format(text, " %02d:%02d", order->clock / HOUR, order->clock % HOUR / MINUTE);
        break;
    case ORDER_COMMAND:
    case ORDER_RENAME:
    case ORDER_DIAL:
    case ORDER_INSCRIBE:
        add_tending(config, order->type, &order->tend, text);
        break;
    case ORDER_WEATHER:
        add_word(text, weather_names[order->weather]);
        break;
    case ORDER_PIN:
    case ORDER_UNPIN:
        add_point(text, "", order->pin.point);
        if (order->type == ORDER_PIN && order->pin.name[0])
            add_word(text, order->pin.name);
        break;
    case ORDER_LAY_OUT:
        add_word(text, config_name(config, order->place.section));
        add_point(text, " at", order->place.point);
        break;
    case ORDER_ASSAULT:
        add_word(text, config_name(config, order->assault.section));
        add_point(text, " at", order->assault.goal);
        add_number(text, " from", order->assault.bearing);
        break;
    case ORDER_CLOSE:
    case ORDER_SKIP_HINT:
    case ORDER_TYPE_COUNT:
        break;
    }
}

void order_print(const World *world, const Order *order, Text *text)
{
    static const char *const commands[ORDER_TYPE_COUNT] = {
        [ORDER_LOOK] = "look",
        [ORDER_LOOK_AT] = "look at",
        [ORDER_PRESS] = "press",
        [ORDER_RELEASE] = "release",
        [ORDER_TAP] = "tap",
        [ORDER_SELECT] = "select",
        [ORDER_HOLD] = "hold",
        [ORDER_CRAFT] = "craft",
        [ORDER_CHOOSE] = "build",
        [ORDER_WRITE] = "write",
        [ORDER_HANDLE] = "slot",
        [ORDER_CLOSE] = "slot close",
        [ORDER_SKIP_HINT] = "hint skip",
        [ORDER_ADD_PLAYER] = "players add",
        [ORDER_REMOVE_PLAYER] = "players remove",
        [ORDER_NAME_PLAYER] = "players name",
        [ORDER_SPAWN] = "spawn",
        [ORDER_KILL] = "kill",
        [ORDER_GIVE] = "give",
        [ORDER_TELEPORT] = "tp",
        [ORDER_GOD] = "god",
        [ORDER_NOCLIP] = "noclip",
        [ORDER_TIME] = "time",
        [ORDER_SET] = "set",
        [ORDER_RESET] = "reset",
        [ORDER_NOTARGET] = "notarget",
        [ORDER_FILL] = "fill",
        [ORDER_HURT] = "hurt",
        [ORDER_MOVE] = "move",
        [ORDER_COMMAND] = "order",
        [ORDER_RENAME] = "name",
        [ORDER_DIAL] = "dial",
        [ORDER_INSCRIBE] = "rune",
        [ORDER_WEATHER] = "weather",
        [ORDER_PIN] = "pins add",
        [ORDER_UNPIN] = "pins remove",
        [ORDER_LAY_OUT] = "places add",
        [ORDER_ASSAULT] = "assault",
    };
    // It is written after it has been carried out, when its author may have left or been renamed.
    const Entity author = player_numbered(world, order->author);
    if (order->author != FIRST_PLAYER && order->type != ORDER_ADD_PLAYER &&
        order->type != ORDER_REMOVE_PLAYER) {
        text_add(text, "as");
        if (order->type == ORDER_NAME_PLAYER)
            text_format(text, " %u", author.id);
        else
            add_word(text, player_name(world, author));
        text_add(text, " ");
    }
    text_add(text, commands[order->type]);
    add_arguments(world->config, order, text);
}
