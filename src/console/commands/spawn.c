// Bringing things into the world, and taking them out.
#include <string.h>

#include "console/commands/commands.h"
#include "console/describe.h"
#include "console/select.h"
#include "sim/aim.h"
#include "sim/anatomy.h"

static const Range distances = {0, 2 * MAX_WORLD_SIZE, UNIT_METRES, false};

enum { HEAP = 30 };

typedef struct Request {
    SpawnOrder order;
    bool has_place, has_spread;
} Request;

static bool read_kind(Call *call, KindId *kind)
{
    const Config *config = call->world->config;
    if (call_peek(call) && is_digit(call_peek(call)[0]) &&
        config_find(config, call_peek(call)) == NO_SECTION)
        return call_misused(call, "the kind comes before the count");
    if (!call_kind(call, FOR_KINDS, kind))
        return false;
    if (config_is_concrete(config, *kind, FOR_KINDS & ~FOR_PLAYER))
        return true;
    if (!config_section(config, *kind)->family)
        return REFUSE(call, "%s cannot be spawned: %s", config_name(config, *kind),
                      *kind == config->player ? "there is only one"
                                              : "it is no longer in the config");
    text_format(&call->error,
                "%s is a family; spawn one of its members:", config_name(config, *kind));
    for (KindId member = 0; member < config->sections.count; member++)
        if (config_is_concrete(config, member, FOR_KINDS) && config_descends(config, member, *kind))
            text_format(&call->error, " %s", config_name(config, member));
    return false;
}

static bool read_label(Call *call, const char **label)
{
    static const char *const reserved[] = {"player", "all", "creatures", "count", "distance", NULL};
    if (!call_word(call, "NAME", label))
        return false;
    if (strlen(*label) >= NAME_SIZE)
        return REFUSE(call, "a name is at most %d bytes", NAME_SIZE - 1);
    if (name_index(reserved, *label) >= 0 || (*label)[strspn(*label, "0123456789")] == '\0')
        return REFUSE(call, "\"%s\" already means something; choose another name", *label);
    return true;
}

static bool read_option(Call *call, Request *request)
{
    SpawnOrder *order = &request->order;
    if (call_accept(call, "at")) {
        request->has_place = true;
        return call_point(call, &order->centre);
    }
    if (call_accept(call, "ahead")) {
        const Body *player = GET(call->world, Body, call->world->player);
        float distance;
        request->has_place = call_number(call, "D", distances, &distance);
        order->centre = vec2_along(flat(player->position), yaw_direction(player->yaw), distance);
        return request->has_place;
    }
    if (call_accept(call, "spread")) {
        request->has_spread = true;
        return call_number(call, "R", distances, &order->spread);
    }
    if (call_accept(call, "facing")) {
        order->has_yaw = true;
        return call_angle(call, "YAW", &order->yaw);
    }
    return call_accept(call, "as") ? read_label(call, &order->label) : call_done(call);
}

// Where the crosshair meets something, just on the player's side; at the sky, a few steps ahead.
static Vec2 crosshair_spot(const World *world, float room)
{
    const float steps_ahead = 8;
    const Body *player = GET(world, Body, world->player);
    const Vec2 ahead = yaw_direction(player->yaw);
    const Aim aim = aim_cast(world, CROSSHAIR_REACH, AIM_AT_STRIKABLE);
    if (aim.met && aim.tag == TAG_GROUND &&
        !(terrain_flags(world->terrain, cell_at(flat(aim.point))) & CELL_DEEP))
        return flat(aim.point);
    if (aim.met && aim.tag != TAG_GROUND)
        return vec2_along(flat(aim.point), ahead, -0.01f);
    const float distance =
        aim.met ? vec2_distance(flat(aim.point), flat(player->position)) : steps_ahead + room;
    const Footprint scout = {0.2f, CELL_OUTSIDE | CELL_WALL, INFINITY};
    return collide_slide(world->terrain, scout, flat(player->position),
                         vec2_scale(ahead, distance));
}

static float room_for(const Kind *kind, int count)
{
    return 2.2f * kind->radius * sqrtf((float)count);
}

// Several at the crosshair, or several solids anywhere, get as much room as they need.
static void fill_in(const World *world, Request *request)
{
    SpawnOrder *order = &request->order;
    const Kind *kind = config_kind(world->config, order->kind);
    if (order->count > 1 && !request->has_spread && (!request->has_place || kind->solid)) {
        order->spread = room_for(kind, order->count);
        order->connected = true;
    }
    if (request->has_place)
        return;
    order->centre = crosshair_spot(world, order->spread);
    if (!order->has_yaw && order->count == 1) {
        order->has_yaw = true;
        order->yaw = GET(world, Body, world->player)->yaw + 180;
    }
}

static bool run_spawn(Call *call)
{
    static const char *const options[] = {"at", "ahead", "spread", "facing", "as", NULL};
    Request request = {.order.count = 1};
    if (!read_kind(call, &request.order.kind))
        return false;
    if (call_peek(call) && name_index(options, call_peek(call)) < 0 &&
        !call_integer(call, "COUNT", 1, MAX_ENTITIES, &request.order.count))
        return false;
    while (call_peek(call))
        if (!read_option(call, &request))
            return false;
    fill_in(call->world, &request);

    Entities spawned = {0};
    Error error;
    if (!command_spawn(call->world, &request.order, &spawned, &error))
        return REFUSE(call, "%s", error.message);
    cJSON *ids = cJSON_AddArrayToObject(call->json, "ids");
    ARRAY_EACH (const Entity, entity, spawned)
        cJSON_AddItemToArray(ids, cJSON_CreateNumber(entity->id));
    const vec3s first = position_of(call->world, spawned.items[0]);
    if (spawned.count == 1) {
        text_add(&call->text, "spawned ");
        entity_print_name(call->world, spawned.items[0], &call->text);
        text_format(&call->text, " at %.1f %.1f, %.0f m away", (double)first.x, (double)first.z,
                    (double)distance_between(call->world, call->world->player, spawned.items[0]));
    } else {
        call_say(call, "spawned %d %s, ids %u to %u", spawned.count,
                 config_name(call->world->config, request.order.kind), spawned.items[0].id,
                 spawned.items[spawned.count - 1].id);
    }
    const Kind *kind = config_kind(call->world->config, request.order.kind);
    if (spawned.count >= HEAP && request.order.spread == 0 && kind->role != ROLE_BUILDING)
        call_say(call, "they are all on one spot; `spread %.0f` would give them room",
                 (double)room_for(kind, spawned.count));
    ARRAY_FREE(spawned);
    return true;
}

static bool choose_victims(Call *call, const char *word, Entities *victims)
{
    Entity one = word ? select_named(call->world, word) : NOBODY;
    if (word && !one.id)
        return select_many(call, word, victims);
    if (!word && !select_who(call, &one))
        return false;
    ARRAY_PUSH(*victims, one);
    return true;
}

// A kind includes its descendants, which may be more than was meant.
static void say_kinds(Call *call, const Entities *victims)
{
    const Config *config = call->world->config;
    int *counts = NEW(int, config->sections.count);
    ARRAY_EACH (const Entity, victim, *victims)
        counts[GET(call->world, Body, *victim)->kind] += is_alive(call->world, *victim);
    for (KindId kind = 0; kind < config->sections.count; kind++)
        if (counts[kind] > 0)
            text_format(&call->text, "%s%d %s", call->text.length > 0 ? ", " : "killed ",
                        counts[kind], config_name(config, kind));
    if (call->text.length == 0)
        call_say(call, "killed nothing");
    free(counts);
}

static bool run_kill(Call *call)
{
    const char *word = call_peek(call);
    Entities victims = {0};
    call->next += word != NULL;
    if (!call_done(call) || !choose_victims(call, word, &victims))
        return false;
    const bool all = word && name_equal(word, "all");
    for (int i = 0; all && i < victims.count; i++)
        if (is_player(call->world, victims.items[i]))
            victims.items[i] = victims.items[--victims.count];
    say_kinds(call, &victims);
    const int count = command_kill(call->world, &victims, all);
    ARRAY_FREE(victims);
    cJSON_AddNumberToObject(call->json, "count", count);

    return true;
}

#define SPAWN_USAGE "KIND [COUNT] [at X Z | ahead D] [spread R] [facing YAW] [as NAME]"

const Command spawn_commands[] = {
    {"spawn", SPAWN_USAGE, "Add creatures, props or items, at the crosshair by default", run_spawn,
     COMPLETES_KINDS, POWER_CHEAT},
    {"summon", SPAWN_USAGE, "The same as spawn", run_spawn, COMPLETES_KINDS, POWER_CHEAT},
    {"kill", "[WHO | KIND | creatures | all]",
     "Kill what you aim at, or every one of a kind and its descendants; `all` clears trees and "
     "rocks too",
     run_kill, COMPLETES_WHO, POWER_CHEAT},
    {0},
};
