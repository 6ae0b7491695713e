#include "support/random_orders.h"

static Selector random_selector(const World *world, Random *random)
{
    Selector selector = {.type = (SelectorType)random_below(random, SELECT_KIND + 1)};
    if (random_below(random, 16) == 0)
        selector.type = random_below(random, 2) ? SELECT_PLAYERS : SELECT_CREATURES_AND_ITEMS;
    const Entity some = OWNER(world, Body, random_below(random, ROW_COUNT(world, Body)));
    if (selector.type == SELECT_ID)
        selector.id = some.id;
    else if (selector.type == SELECT_KIND)
        selector.kind = GET(world, Body, some)->kind;
    else if (selector.type == SELECT_NAME)
        string_copy(selector.name, sizeof selector.name, "돼지");
    return selector;
}

static Vec2 random_point(Random *random)
{
    const float x = random_between(random, -1, 65);
    return (Vec2){x, random_between(random, -1, 65)};
}

static SpawnOrder random_spawn(KindId kind, Random *random)
{
    SpawnOrder spawn = {.kind = kind, .count = 1 + random_below(random, 3)};
    spawn.place = (SpawnPlace)random_below(random, SPAWN_AHEAD + 1);
    spawn.point = random_point(random);
    spawn.distance = random_between(random, 0, 9);
    spawn.has_spread = random_below(random, 2);
    spawn.spread = random_between(random, 0, 9);
    spawn.has_yaw = random_below(random, 2);
    spawn.yaw = random_between(random, -360, 360);
    string_copy(spawn.label, sizeof spawn.label, random_below(random, 4) ? "" : "돼지");
    string_copy(spawn.with, sizeof spawn.with, random_below(random, 3) ? "" : "hp=7.5\nteam=red");
    spawn.level = random_below(random, 4) ? 0 : random_below(random, LEVELS + 1);
    return spawn;
}

static FillOrder random_fill(const World *world, KindId kind, Random *random)
{
    FillOrder fill = {.kind = kind, .hollow = random_below(random, 2)};
    if (random_below(random, 2))
        fill.kind = config_find(world->config, random_below(random, 2) ? "wall" : "floor");
    fill.area.low = cell_at(random_point(random));
    fill.area.high.x = fill.area.low.x + random_below(random, 6) - 1;
    fill.area.high.z = fill.area.low.z + random_below(random, 6) - 1;
    fill.level = random_below(random, 2) ? 0 : random_below(random, LEVELS + 1);
    return fill;
}

static void choose_own_value(const World *world, Random *random, Order *order)
{
    static const char *const pairs[][2] = {{"hp", "12.5"},
                                           {"team", "red"},
                                           {"owner", "1"},
                                           {"needs_sight", "false"},
                                           {"aggro_range", "9"}};
    const char *const *pair = pairs[random_below(random, COUNT_OF(pairs))];
    order->own.id = OWNER(world, Machine, random_below(random, ROW_COUNT(world, Machine))).id;
    string_copy(order->own.key, sizeof order->own.key, pair[0]);
    string_copy(order->own.value, sizeof order->own.value, pair[1]);
}

static TendOrder random_tending(const World *world, OrderType type, Random *random)
{
    const Entity own = OWNER(world, Companion, ROW_COUNT(world, Companion) - 1);
    TendOrder tend = {.whom = {.type = SELECT_ID, .id = own.id}, .rune = NO_SECTION};
    if (random_below(random, 4) == 0)
        tend.whom = random_selector(world, random);
    tend.duty = (Duty)random_below(random, DUTY_COUNT);
    string_copy(tend.name, sizeof tend.name, type == ORDER_DIAL ? "guard_range" : "조약돌 2");
    tend.value = random_between(random, 0, 30);
    tend.slot = random_below(random, MAX_RUNES);
    if (random_below(random, 2))
        tend.rune = config_find(world->config, "rune_of_day");
    return tend;
}

static void choose_pin(Random *random, Order *order)
{
    order->author = FIRST_PLAYER;
    order->pin.point = random_below(random, 2) ? (Vec2){7, 9.5f} : random_point(random);
    string_copy(order->pin.name, NAME_SIZE, random_below(random, 2) ? "" : "Iron 돼지 2");
}

// Only the corners of the map have room for one.
static void choose_place(const World *world, int section, Random *random, Order *order)
{
    const float x = random_below(random, 2) ? 12.5f : 51;
    const Vec2 corner = {x, random_below(random, 2) ? 12.5f : 51};
    order->place.section =
        random_below(random, 4) ? config_find(world->config, "way_cairn") : section;
    order->place.point = random_below(random, 4) ? corner : random_point(random);
}

Order random_order(const World *world, Random *random)
{
    static const char *const writings[] = {
        "", " a  b; #c ", "it's \"%s%n\" 돼지", "“quoted” – so", "--hex", "tab\there"};
    Order order = {.type = (OrderType)random_below(random, ORDER_TYPE_COUNT)};
    order.author = random_below(random, 3);
    const KindId kind = random_below(random, world->config->sections.count);
    switch (order.type) {
    case ORDER_LOOK:
        order.look.yaw = random_between(random, -360, 360);
        order.look.pitch = random_between(random, -90, 90);
        break;
    case ORDER_LOOK_AT:
        order.whom = random_selector(world, random);
        break;
    case ORDER_KILL:
        order.kill.whom = random_selector(world, random);
        if (selector_is_group(&order.kill.whom) && random_below(random, 2))
            order.kill.within = random_between(random, 1, 40);
        break;
    case ORDER_PRESS:
    case ORDER_RELEASE:
    case ORDER_TAP:
        order.action = (Action)random_below(random, PLAYER_ACTION_COUNT);
        break;
    case ORDER_SELECT:
        order.quick_slot = random_below(random, QUICK_SLOTS + 1);
        break;
    case ORDER_HOLD:
        order.item.kind = random_below(random, 2) ? kind : config_find(world->config, "bow");
        break;
    case ORDER_CHOOSE:
        order.item.kind = random_below(random, 2)   ? kind
                          : random_below(random, 2) ? NO_SECTION
                                                    : config_find(world->config, "wall");
        break;
    case ORDER_WRITE:
        order.author = FIRST_PLAYER;
        order.write.whom = (Selector){.type = SELECT_NAME, .name = "notice"};
        string_copy(order.write.text, SIGN_SIZE,
                    writings[random_below(random, COUNT_OF(writings))]);
        break;
    case ORDER_CRAFT:
    case ORDER_GIVE:
        order.item.kind =
            random_below(random, 4) ? kind : config_find(world->config, "bound_golem");
        order.item.count = random_below(random, 4);
        break;
    case ORDER_HANDLE:
        order.handle.slot = random_below(random, INVENTORY_SLOTS + 1);
        order.handle.handling = (Handling)random_below(random, HANDLING_DROP + 1);
        break;
    case ORDER_ADD_PLAYER:
    case ORDER_REMOVE_PLAYER:
        string_copy(order.name, sizeof order.name, random_below(random, 2) ? "ann" : "björn");
        break;
    case ORDER_NAME_PLAYER:
        string_copy(order.name, sizeof order.name, random_below(random, 2) ? "ann" : "Old Tom");
        break;
    case ORDER_SPAWN:
        order.spawn = random_spawn(kind, random);
        break;
    case ORDER_TELEPORT:
        order.point = random_point(random);
        break;
    case ORDER_FILL:
        order.fill = random_fill(world, kind, random);
        break;
    case ORDER_HURT:
        order.hurt.whom = random_selector(world, random);
        order.hurt.damage = random_between(random, -5, 60);
        break;
    case ORDER_MOVE:
        order.move.whom = random_selector(world, random);
        order.move.point = random_point(random);
        break;
    case ORDER_SET:
    case ORDER_RESET:
        choose_own_value(world, random, &order);
        break;
    case ORDER_COMMAND:
    case ORDER_RENAME:
    case ORDER_DIAL:
    case ORDER_INSCRIBE:
        if (ROW_COUNT(world, Companion) > 0)
            order.tend = random_tending(world, order.type, random);
        break;
    case ORDER_PIN:
    case ORDER_UNPIN:
        choose_pin(random, &order);
        break;
    case ORDER_LAY_OUT:
        choose_place(world, kind, random, &order);
        break;
    case ORDER_ASSAULT:
        order.assault.section =
            random_below(random, 4) ? config_find(world->config, "thorn_raid") : kind;
        order.assault.goal = random_point(random);
        order.assault.bearing = random_between(random, -360, 360);
        break;
    case ORDER_WEATHER:
        order.weather = (Weather)random_below(random, WEATHER_COUNT + 1);
        break;
    case ORDER_TIME:
        order.clock = random_below(random, DAY / MINUTE) * MINUTE;
        break;
    default:
        order.on = random_below(random, 2);
    }
    return order;
}

void random_orders_restock(Console *console)
{
    attempt(console, "spawn bound_golem at 5 5 with owner=player");
    attempt(console, "spawn signpost ahead 2 as notice");
}
