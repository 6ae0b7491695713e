// Who is in the world, and speaking for another of them.
#include "sim/query/players.h"
#include "console/commands/commands.h"
#include "console/describe.h"
#include "console/select.h"

static bool reply_with_players(Call *call)
{
    const World *world = call->world;
    cJSON *array = cJSON_AddArrayToObject(call->json, "players");
    for (PlayerNumber number = 0; number < ROW_COUNT(world, Player); number++) {
        const Entity who = player_numbered(world, number);
        if (HAS(world, Away, who) && !HAS(world, Label, who))
            continue; // a server's
        call_say(call, "%-12s ", player_name(world, who));
        if (HAS(world, Away, who)) {
            text_add(&call->text, "has left, and keeps their pack and place");
            continue;
        }
        entity_print(world, who, &call->text);
        cJSON *object = cJSON_CreateObject();
        cJSON_AddStringToObject(object, "name", player_name(world, who));
        cJSON_AddNumberToObject(object, "id", who.id);
        cJSON_AddItemToArray(array, object);
    }
    if (call->text.length == 0)
        call_say(call, "nobody has joined yet");
    return true;
}

static bool read_player(Call *call, Entity *player)
{
    const World *world = call->world;
    const char *name;
    if (!call_word(call, "NAME", &name))
        return false;
    *player = select_named(world, call->speaker, name);
    if (is_player(world, *player))
        return true;
    if (!select_check_present(call, name))
        return false;
    Suggestion suggestion = {.typed = name};
    PLAYERS_EACH (who, world)
        suggestion_offer(&suggestion, player_name(world, who));
    return REFUSE(call, "there is no player \"%.80s\"%s", name,
                  suggestion.hint[0] ? suggestion.hint : "; `players` lists them");
}

static bool run_players(Call *call)
{
    Order order = {.type = ORDER_ADD_PLAYER};
    Entity who;
    if (!call_peek(call))
        return reply_with_players(call);
    if (call_accept(call, "remove")) {
        if (!read_player(call, &who))
            return false;
        order.type = ORDER_REMOVE_PLAYER;
        string_copy(order.name, sizeof order.name, player_name(call->world, who));
    } else if (call_accept(call, "name")) {
        order.type = ORDER_NAME_PLAYER;
        if (!call_new_name(call, order.name))
            return false;
    } else if (call_accept(call, "add") && !call_new_name(call, order.name)) {
        return false;
    }
    return call_done(call) && call_order(call, order) && reply_with_players(call);
}

static bool run_as(Call *call)
{
    return read_player(call, &call->speaker) &&
           (call_peek(call) ? call_run(call) : call_misused(call, "COMMAND is missing"));
}

const Command players_commands[] = {
    {"players", "[add NAME | remove NAME | name NAME]",
     "List the players, add or remove one, or take a name yourself; one who is removed keeps their "
     "pack and place",
     run_players, COMPLETES_PLAYERS, POWER_WORLD, RUNS_ON_EITHER_FOR_OPS},
    {"as", "NAME COMMAND", "Run a command, an alias or a script as if that player had typed it",
     run_as, COMPLETES_PLAYERS, POWER_WORLD, RUNS_ON_GUEST},
    {0},
};
