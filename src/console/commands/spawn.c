// Bringing things into the world, and taking them out.
#include <string.h>

#include "console/commands/commands.h"
#include "console/describe.h"
#include "console/position.h"
#include "console/select.h"
#include "sim/query/anatomy.h"
#include "sim/query/placement.h"
#include "sim/query/players.h"

static const Range distances = {.low = 0, .high = 2 * MAX_WORLD_SIZE, .unit = UNIT_METRES};

static const char *const options[] = {"at", "ahead", "spread", "facing", "ranks",
                                      "as", "level", "with",   NULL};

#define EASILY_MISSED 25.0f // metres

enum { CROWDED_COUNT = 30 }; // so many on one spot are worth a hint

static bool read_kind(Call *call, KindId *kind)
{
    const Config *config = call->world->config;
    if (!call_kind(call, FOR_KINDS, kind))
        return false;
    if (config_is_concrete(config, *kind, FOR_KINDS & ~FOR_PLAYER))
        return true;
    if (!config_section(config, *kind)->family)
        return REFUSE(call, "%s cannot be spawned: %s", config_name(config, *kind),
                      *kind == config->player ? "use `players add NAME`"
                                              : "it is no longer in the config");
    text_format(&call->error,
                "%s is a family; spawn one of its members:", config_name(config, *kind));
    for (KindId member = 0; member < config->sections.count; member++)
        if (config_is_concrete(config, member, FOR_KINDS) && config_descends(config, member, *kind))
            text_format(&call->error, " %s", config_name(config, member));
    return false;
}

// A word with an = begins a pair, and so does one before a lone =. Any other goes on with the
// value, as a unit does.
static bool read_pairs(Call *call, Text *pairs)
{
    do {
        const char *word;
        if (!call_word(call, "KEY=VALUE", &word))
            return false;
        const bool awaits_value = string_ends_with(text_string(pairs), "=");
        const bool begins = !awaits_value && word[0] != '=' &&
                            (strchr(word, '=') || (call_peek(call) && call_peek(call)[0] == '='));
        if (!begins && !awaits_value && name_index(options, word) >= 0)
            return REFUSE(call, "`with` comes last; put `%s` before it", word);
        if (!begins && pairs->length == 0)
            return call_misused(call, "write KEY=VALUE after `with`, such as aggro_range=20");
        text_separate(pairs, begins ? "\n" : word[0] == '=' || awaits_value ? "" : " ");
        text_add(pairs, word);
    } while (call_peek(call));
    return true;
}

static bool read_with(Call *call, SpawnOrder *order)
{
    Text pairs = {0};
    const bool ok =
        read_pairs(call, &pairs) &&
        (string_copy(order->with, sizeof order->with, text_string(&pairs)) ||
         REFUSE(call,
                "what follows `with` is longer than the limit of %d bytes; `set` can add the rest",
                WITH_SIZE - 1));
    text_free(&pairs);
    return ok;
}

static bool read_option(Call *call, SpawnOrder *order, int *ranks)
{
    if (call_accept(call, "ranks"))
        return call_count(call, "N", MAX_ENTITIES, ranks);
    if (call_accept(call, "at")) {
        order->place = SPAWN_AT_POINT;
        return call_position(call, &order->point);
    }
    if (call_accept(call, "with") || strchr(call_peek(call), '='))
        return read_with(call, order);
    if (call_accept(call, "level"))
        return call_level(call, &order->level);
    if (call_accept(call, "ahead")) {
        order->place = SPAWN_AHEAD;
        return call_number(call, "D", distances, &order->distance);
    }
    if (call_accept(call, "spread")) {
        order->has_spread = true;
        return call_number(call, "R", distances, &order->spread);
    }
    if (call_accept(call, "facing")) {
        order->has_yaw = true;
        return call_angle(call, "YAW", &order->yaw);
    }
    return call_accept(call, "as") ? call_new_name(call, order->label) : call_done(call);
}

// Minecraft's place needs no `at`. One number is a count, and two with no ~ could be anything.
static bool has_bare_place(const Call *call)
{
    const int ahead = call_coordinates_ahead(call);
    char *const *words = call->words.items + call->next;
    return ahead == 3 || (ahead > 0 && words[0][0] == '~') || (ahead == 2 && words[1][0] == '~');
}

static bool read_kind_and_count(Call *call, SpawnOrder *order)
{
    if (call_has_count(call))
        return call_count(call, "COUNT", MAX_ENTITIES, &order->count) &&
               read_kind(call, &order->kind);
    return read_kind(call, &order->kind) &&
           (!call_peek(call) || name_index(options, call_peek(call)) >= 0 ||
            strchr(call_peek(call), '=') || has_bare_place(call) ||
            call_count(call, "COUNT", MAX_ENTITIES, &order->count));
}

// One order for each, from the left of the front rank. Those before one that is refused stay.
static bool spawn_in_ranks(Call *call, Order order, int ranks, Entities *spawned, Error *error)
{
    const SpawnOrder block = order.spawn;
    const int files = (block.count + ranks - 1) / ranks;
    const float gap = block.has_spread ? 2 * block.spread / (float)max_int(files - 1, 1)
                                       : 3 * config_kind(call->world->config, block.kind)->radius;
    const Vec2 ahead = yaw_direction(block.yaw);
    order.spawn.count = 1;
    order.spawn.has_spread = false;
    order.spawn.has_yaw = true;
    for (int i = 0; i < block.count; i++) {
        const int rank = i / files;
        const float aside = (float)(i % files) - (float)(files - 1) / 2;
        order.spawn.point = vec2_along(vec2_along(block.point, ahead, -gap * (float)rank),
                                       vec2_right(ahead), gap * aside);
        Entities one = {0};
        const bool ok = game_order(call->game, &order, &one, error);
        ARRAY_EACH (const Entity, entity, one)
            ARRAY_PUSH(*spawned, *entity);
        ARRAY_FREE(one);
        if (!ok)
            return false;
        order.spawn.label[0] = '\0';
    }
    return true;
}

static bool run_spawn(Call *call)
{
    Order order = {
        .type = ORDER_SPAWN, .author = player_number(call->world, call->speaker), .spawn.count = 1};
    if (!read_kind_and_count(call, &order.spawn))
        return false;
    if (has_bare_place(call)) {
        order.spawn.place = SPAWN_AT_POINT;
        if (!call_position(call, &order.spawn.point))
            return false;
    }
    int ranks = 0;
    while (call_peek(call))
        if (!read_option(call, &order.spawn, &ranks))
            return false;
    if (ranks > 0 && order.spawn.place != SPAWN_AT_POINT)
        return call_misused(call, "`ranks` needs `at X Z`, the middle of the front rank");

    Entities spawned = {0};
    Error error;
    if (!(ranks > 0 ? spawn_in_ranks(call, order, ranks, &spawned, &error)
                    : game_order(call->game, &order, &spawned, &error))) {
        ARRAY_FREE(spawned);
        return REFUSE(call, "%s", error.message);
    }
    call_reply_ids(call, &spawned);
    const vec3s first = position_of(call->world, spawned.items[0]);
    const float distance = distance_from_player(call->world, call->speaker, spawned.items[0]);
    if (spawned.count == 1) {
        text_add(&call->text, "spawned ");
        entity_print_name(call->world, spawned.items[0], &call->text);
        text_format(&call->text, " at %.1f %.1f, %.0f m away", (double)first.x, (double)first.z,
                    (double)distance);
    } else {
        call_say(call, "spawned %d %s, ids %u to %u", spawned.count,
                 config_name(call->world->config, order.spawn.kind), spawned.items[0].id,
                 spawned.items[spawned.count - 1].id);
        if (order.spawn.place == SPAWN_AT_CROSSHAIR && distance > EASILY_MISSED)
            call_say(call, "they are where you aim, %.0f m away; `ahead 8` would put them closer",
                     (double)distance);
    }
    call_warn_of_falls(call, &spawned);
    const Kind *kind = config_kind(call->world->config, order.spawn.kind);
    if (spawned.count >= CROWDED_COUNT && !HAS(call->world, Piece, spawned.items[0]) &&
        glms_vec3_distance(first, position_of(call->world, spawned.items[spawned.count - 1])) == 0)
        call_say(call, "they are all on one spot; `spread %.0f` would give them room",
                 (double)placement_room_for(kind, spawned.count));
    ARRAY_FREE(spawned);
    return true;
}

// A kind includes its descendants, which may be more than was meant.
static void reply_with_toll(Call *call, const Entities *victims)
{
    const Config *config = call->world->config;
    int *counts = NEW(int, config->sections.count);
    ARRAY_EACH (const Entity, victim, *victims)
        counts[GET(call->world, Body, *victim)->kind] += is_alive(call->world, *victim);
    int total = 0;
    for (KindId kind = 0; kind < config->sections.count; kind++) {
        total += counts[kind];
        if (counts[kind] > 0)
            text_format(&call->text, "%s%d %s", call->text.length > 0 ? ", " : "killed ",
                        counts[kind], config_name(config, kind));
    }
    if (total == 0)
        call_say(call, "killed nothing");
    cJSON_AddNumberToObject(call->json, "count", total);
    free(counts);
}

// A keeper does not come back, and its death moves the story on.
static void warn_of_keepers(Call *call, const Entities *victims)
{
    int keepers = 0;
    ARRAY_EACH (const Entity, victim, *victims)
        keepers += is_alive(call->world, *victim) && HAS(call->world, Mind, *victim) &&
                   kind_of(call->world, *victim)->title[0];
    if (keepers == 0 || victims->count == keepers)
        return;
    call_say(call,
             "%d of them had a title, as keepers do, and will not come back; adding `within 40` "
             "kills only those near you",
             keepers);
    const Tick before = call->world->tick - 1;
    if (before < timeline_earliest(&call->game->timeline, call->world))
        return;
    text_add(&call->text, ". To undo this, type `rewind to ");
    time_print(before, &call->text);
    text_format(&call->text, "` within %g s",
                (double)config_world(call->world->config)->rewind_time);
}

static bool read_kill(Call *call, KillOrder *order)
{
    static const Range radii = {.low = 0.1, .high = 2 * MAX_WORLD_SIZE, .unit = UNIT_METRES};
    const char *word = call_take(call);
    if (call_accept(call, "within") &&
        !(call_has_body(call) && call_number(call, "R", radii, &order->within)))
        return false;
    return call_done(call) && select_word(call, word, &order->whom) &&
           (order->within == 0 || selector_is_group(&order->whom) ||
            call_misused(call, "`within` goes with a kind, `creatures` or `all`"));
}

static bool run_kill(Call *call)
{
    Order order = {.type = ORDER_KILL};
    if (!read_kill(call, &order.kill))
        return false;
    Entities victims = {0};
    selection_victims(call->world, call->speaker, &order.kill, &victims);
    reply_with_toll(call, &victims);
    warn_of_keepers(call, &victims);
    ARRAY_FREE(victims);
    return call_order(call, order);
}

#define SPAWN_USAGE                                                                                \
    "KIND [COUNT] [at X Z | ahead D] [spread R] [ranks N] [facing YAW] [level N] [as NAME] [with " \
    "KEY=VALUE...]"

const Command spawn_commands[] = {
    {"spawn", SPAWN_USAGE, "Add creatures, props or items, at the crosshair by default", run_spawn,
     COMPLETES_KINDS, POWER_WORLD, RUNS_ON_HOST_FOR_OPS},
    {"summon", SPAWN_USAGE, "The same as spawn", run_spawn, COMPLETES_KINDS, POWER_WORLD,
     RUNS_ON_HOST_FOR_OPS},
    {"kill", "[WHO | KIND | creatures | all] [within R]",
     "Kill what you aim at, or every one of a kind and its descendants, as keepers are of golems; "
     "`within` spares those more than R metres from you; `all` leaves only players: no trees, "
     "buildings or items",
     run_kill, COMPLETES_WHO, POWER_WORLD, RUNS_ON_HOST_FOR_OPS},
    {0},
};
