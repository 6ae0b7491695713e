// One function for each sort of value both writes and reads it, so the two cannot disagree.
#include "net/order_wire.h"

#include <string.h>

#include "sim/data/fields.h"

#define WIDEST_ANGLE 1e6f

// It has either bytes to write to, or a reader.
typedef struct Codec {
    Text *bytes;
    Reader *reader;
    const Config *config;
} Codec;

static uint32_t code_number(const Codec *codec, uint32_t value, uint32_t most)
{
    if (codec->reader)
        return wire_take_number(codec->reader, most);
    wire_put_number(codec->bytes, value);
    return value;
}

static void code_int(const Codec *codec, int *value, int most)
{
    *value = (int)code_number(codec, (uint32_t)*value, (uint32_t)most);
}

static void code_flag(const Codec *codec, bool *value)
{
    *value = code_number(codec, *value, 1) != 0;
}

static void code_float(const Codec *codec, float *value, float low, float high)
{
    if (codec->reader)
        *value = wire_take_float(codec->reader, low, high);
    else
        wire_put_float(codec->bytes, *value);
}

static void code_angle(const Codec *codec, float *degrees)
{
    code_float(codec, degrees, -WIDEST_ANGLE, WIDEST_ANGLE);
}

static void code_point(const Codec *codec, Vec2 *point)
{
    code_float(codec, &point->x, -FAR_OFF, FAR_OFF);
    code_float(codec, &point->z, -FAR_OFF, FAR_OFF);
}

static void code_string(const Codec *codec, char *string, size_t size)
{
    if (codec->reader)
        wire_take_string(codec->reader, string, size);
    else
        wire_put_string(codec->bytes, string);
}

static void code_section(const Codec *codec, int *section)
{
    const Config *config = codec->config;
    char name[NAME_SIZE] = "";
    if (!codec->reader && *section >= 0 && *section < config->sections.count)
        string_copy(name, sizeof name, config_name(config, *section));
    code_string(codec, name, sizeof name);
    *section = name[0] ? config_find(config, name) : NO_SECTION;
    if (name[0] && *section == NO_SECTION)
        *section = config->sections.count;
}

static void code_selector(const Codec *codec, Selector *whom)
{
    whom->type = code_number(codec, whom->type, SELECT_CREATURES_AND_ITEMS);
    if (whom->type == SELECT_ID)
        whom->id = code_number(codec, whom->id, UINT32_MAX);
    else if (whom->type == SELECT_KIND)
        code_section(codec, &whom->kind);
    else if (whom->type == SELECT_NAME)
        code_string(codec, whom->name, sizeof whom->name);
}

static void code_spawn(const Codec *codec, SpawnOrder *spawn)
{
    code_section(codec, &spawn->kind);
    code_int(codec, &spawn->count, MAX_ENTITIES);
    spawn->place = code_number(codec, spawn->place, SPAWN_AHEAD);
    code_point(codec, &spawn->point);
    code_float(codec, &spawn->distance, 0, 2 * MAX_WORLD_SIZE);
    code_flag(codec, &spawn->has_spread);
    code_float(codec, &spawn->spread, 0, 2 * MAX_WORLD_SIZE);
    code_flag(codec, &spawn->has_yaw);
    code_angle(codec, &spawn->yaw);
    code_int(codec, &spawn->level, LEVELS - 1);
    code_string(codec, spawn->label, sizeof spawn->label);
    code_string(codec, spawn->with, sizeof spawn->with);
}

static void code_fill(const Codec *codec, FillOrder *fill)
{
    code_section(codec, &fill->kind);
    code_int(codec, &fill->area.low.x, MAX_WORLD_SIZE);
    code_int(codec, &fill->area.low.z, MAX_WORLD_SIZE);
    code_int(codec, &fill->area.high.x, MAX_WORLD_SIZE);
    code_int(codec, &fill->area.high.z, MAX_WORLD_SIZE);
    code_flag(codec, &fill->hollow);
    code_int(codec, &fill->level, LEVELS - 1);
}

static void code_tending(const Codec *codec, OrderType type, TendOrder *tend)
{
    code_selector(codec, &tend->whom);
    if (type == ORDER_COMMAND)
        tend->duty = code_number(codec, tend->duty, DUTY_COUNT - 1);
    if (type == ORDER_RENAME || type == ORDER_DIAL)
        code_string(codec, tend->name, sizeof tend->name);
    if (type == ORDER_DIAL)
        code_float(codec, &tend->value, -FAR_OFF, FAR_OFF);
    if (type == ORDER_INSCRIBE) {
        code_int(codec, &tend->slot, MAX_RUNES - 1);
        code_section(codec, &tend->rune);
    }
}

static void code_order(const Codec *codec, Order *order)
{
    order->type = code_number(codec, order->type, ORDER_TYPE_COUNT - 1);
    switch (order->type) {
    case ORDER_LOOK:
        code_angle(codec, &order->look.yaw);
        code_angle(codec, &order->look.pitch);
        break;
    case ORDER_LOOK_AT:
        code_selector(codec, &order->whom);
        break;
    case ORDER_KILL:
        code_selector(codec, &order->kill.whom);
        code_float(codec, &order->kill.within, 0, 2 * MAX_WORLD_SIZE);
        break;
    case ORDER_PRESS:
    case ORDER_RELEASE:
    case ORDER_TAP:
        order->action = code_number(codec, order->action, PLAYER_ACTION_COUNT - 1);
        break;
    case ORDER_SELECT:
        code_int(codec, &order->quick_slot, QUICK_SLOTS - 1);
        break;
    case ORDER_HOLD:
    case ORDER_CHOOSE:
        code_section(codec, &order->item.kind);
        break;
    case ORDER_CRAFT:
    case ORDER_GIVE:
        code_section(codec, &order->item.kind);
        code_int(codec, &order->item.count, MOST_ITEMS_AT_ONCE);
        break;
    case ORDER_WRITE:
        code_selector(codec, &order->write.whom);
        code_string(codec, order->write.text, sizeof order->write.text);
        break;
    case ORDER_HANDLE:
        code_int(codec, &order->handle.slot, FIRST_CHEST_SLOT + STORAGE_SLOTS - 1);
        order->handle.handling = code_number(codec, order->handle.handling, HANDLING_DROP);
        break;
    case ORDER_PIN:
    case ORDER_UNPIN:
        code_point(codec, &order->pin.point);
        code_string(codec, order->pin.name, sizeof order->pin.name);
        break;
    case ORDER_COMMAND:
    case ORDER_RENAME:
    case ORDER_DIAL:
    case ORDER_INSCRIBE:
        code_tending(codec, order->type, &order->tend);
        break;
    case ORDER_ADD_PLAYER:
    case ORDER_REMOVE_PLAYER:
    case ORDER_NAME_PLAYER:
        code_string(codec, order->name, sizeof order->name);
        code_string(codec, order->key, sizeof order->key);
        break;
    case ORDER_SPAWN:
        code_spawn(codec, &order->spawn);
        break;
    case ORDER_TELEPORT:
        code_point(codec, &order->point);
        break;
    case ORDER_GOD:
    case ORDER_NOCLIP:
    case ORDER_NOTARGET:
        code_flag(codec, &order->on);
        break;
    case ORDER_TIME:
        code_int(codec, &order->clock, DAY - 1);
        break;
    case ORDER_FILL:
        code_fill(codec, &order->fill);
        break;
    case ORDER_HURT:
        code_selector(codec, &order->hurt.whom);
        code_float(codec, &order->hurt.damage, 0, MOST_HURT);
        break;
    case ORDER_MOVE:
        code_selector(codec, &order->move.whom);
        code_point(codec, &order->move.point);
        break;
    case ORDER_SET:
    case ORDER_RESET:
        order->own.id = code_number(codec, order->own.id, UINT32_MAX);
        code_string(codec, order->own.key, sizeof order->own.key);
        code_string(codec, order->own.value, sizeof order->own.value);
        break;
    case ORDER_WEATHER:
        order->weather = code_number(codec, order->weather, WEATHER_COUNT - 1);
        break;
    case ORDER_LAY_OUT:
        code_section(codec, &order->place.section);
        code_point(codec, &order->place.point);
        break;
    case ORDER_ASSAULT:
        code_section(codec, &order->assault.section);
        code_point(codec, &order->assault.goal);
        code_angle(codec, &order->assault.bearing);
        break;
    case ORDER_CLOSE:
    case ORDER_SKIP_HINT:
    case ORDER_TYPE_COUNT:
        break;
    }
}

void order_put(Text *bytes, const Config *config, Order order)
{
    code_order(&(Codec){.bytes = bytes, .config = config}, &order);
}

Order order_take(Reader *reader, const Config *config)
{
    Order order;
    memset(&order, 0, sizeof order); // all of the union
    code_order(&(Codec){.reader = reader, .config = config}, &order);
    return order;
}
