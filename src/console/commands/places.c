// An island's places, assaults on a spot, and the pins on the map.
#include "console/commands/commands.h"
#include "console/position.h"
#include "sim/query/place_steps.h"
#include "sim/query/players.h"

static const char *status_of(const PlaceState *place)
{
    return place->is_cleared ? "cleared" : knowledge_names[place->knowledge];
}

static void list_places(Call *call)
{
    const World *world = call->world;
    cJSON *list = cJSON_AddArrayToObject(call->json, "places");
    ARRAY_EACH (const PlaceState, place, world->places) {
        if (!place_settings(world, place))
            continue;
        const char *name = config_name(world->config, place->section);
        Text objective = {0};
        place_print_objective(world, call->speaker, place, &objective);
        call_say(call, "%s at %g %g, %s%s%s", name, (double)place->centre.x,
                 (double)place->centre.z, status_of(place), objective.length > 0 ? ": " : "",
                 text_string(&objective));
        cJSON *entry = cJSON_CreateObject();
        cJSON_AddStringToObject(entry, "kind", name);
        cJSON_AddItemToObject(entry, "x", json_float(place->centre.x));
        cJSON_AddItemToObject(entry, "z", json_float(place->centre.z));
        cJSON_AddStringToObject(entry, "status", status_of(place));
        cJSON_AddStringToObject(entry, "objective", text_string(&objective));
        cJSON_AddItemToArray(list, entry);
        text_free(&objective);
    }
    if (call->text.length == 0)
        call_say(call, "this world has no places; `places add` lays one out");
}

static bool add_place(Call *call)
{
    const Config *config = call->world->config;
    const Body body = player_standpoint(call->world, call->speaker);
    Order order = {.type = ORDER_LAY_OUT};
    const char *name;
    Error error;
    if (!call_word(call, "PLACE", &name))
        return false;
    if (!config_lookup(config, name, 1 << ROLE_PLACE, "place", &order.place.section, &error))
        return REFUSE(call, "%s", error.message);
    order.place.point =
        vec2_along(flat(body.position), yaw_direction(body.yaw),
                   config_section(config, order.place.section)->values.place.radius + 4);
    return (!call_accept(call, "at") || call_point(call, &order.place.point)) && call_done(call) &&
           call_order(call, order);
}

static bool run_places(Call *call)
{
    if (call_accept(call, "add"))
        return add_place(call);
    if (!call_done(call))
        return false;
    list_places(call);
    return true;
}

static bool run_assault(Call *call)
{
    const Body body = player_standpoint(call->world, call->speaker);
    Order order = {.type = ORDER_ASSAULT,
                   .assault = {.goal = flat(body.position), .bearing = body.yaw}};
    const char *name;
    Error error;
    if (!call_word(call, "ASSAULT", &name))
        return false;
    if (!config_lookup(call->world->config, name, 1 << ROLE_ASSAULT, "assault",
                       &order.assault.section, &error))
        return REFUSE(call, "%s", error.message);
    return (!call_accept(call, "at") || call_point(call, &order.assault.goal)) &&
           (!call_accept(call, "from") || call_angle(call, "YAW", &order.assault.bearing)) &&
           call_done(call) && call_order(call, order);
}

static void list_pins(Call *call)
{
    const Pins *pins = GET(call->world, Pins, call->speaker);
    cJSON *list = cJSON_AddArrayToObject(call->json, "pins");
    for (int i = 0; i < pins->count; i++) {
        cJSON *entry = cJSON_CreateObject();
        call_say(call, "%g %g%s%s", (double)pins->points[i].x, (double)pins->points[i].z,
                 pins->names[i][0] ? " " : "", pins->names[i]);
        cJSON_AddItemToObject(entry, "x", json_float(pins->points[i].x));
        cJSON_AddItemToObject(entry, "z", json_float(pins->points[i].z));
        cJSON_AddStringToObject(entry, "name", pins->names[i]);
        cJSON_AddItemToArray(list, entry);
    }
    if (pins->count == 0)
        call_say(call, "the map has no pins; `pins add ~ ~` puts one where you stand");
}

static bool add_pin(Call *call)
{
    Order order = {.type = ORDER_PIN};
    Text name = {0};
    const bool is_read = call_point(call, &order.pin.point) &&
                         (!call_peek(call) || call_rest(call, "NAME", &name)) &&
                         (string_copy(order.pin.name, NAME_SIZE, text_string(&name)) ||
                          REFUSE(call, "the limit of a pin's name is %d bytes", NAME_SIZE - 1));
    text_free(&name);
    return is_read && call_order(call, order);
}

static bool run_pins(Call *call)
{
    Order removal = {.type = ORDER_UNPIN};
    if (call_accept(call, "add"))
        return add_pin(call);
    if (call_accept(call, "remove"))
        return call_point(call, &removal.pin.point) && call_done(call) && call_order(call, removal);
    if (!call_done(call))
        return false;
    list_pins(call);
    return true;
}

const Command place_commands[] = {
    {"places", "[add PLACE [at X Z]]",
     "List the world's places, found or not; or lay one out, ahead of you or at a point",
     run_places, COMPLETES_NOTHING, POWER_WORLD, RUNS_ON_EITHER_FOR_OPS},
    {"assault", "ASSAULT [at X Z] [from YAW]",
     "Announce a raid, in place of any other; by default on where you stand, from ahead",
     run_assault, COMPLETES_NOTHING, POWER_WORLD, RUNS_ON_HOST_FOR_OPS},
    {"pins", "[add X Z [NAME] | remove X Z]",
     "List the pins on your map; or put one in, rename it, or take it out", run_pins,
     COMPLETES_NOTHING, POWER_WORLD, RUNS_ON_EITHER},
    {0},
};
