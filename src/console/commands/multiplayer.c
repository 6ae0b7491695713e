// Playing together: talking, pointing, how the network is doing, and who may do what.
#include <inttypes.h>

#include "console/commands/commands.h"
#include "console/position.h"
#include "sim/query/aim.h"
#include "sim/query/players.h"

static bool pass_on(Call *call, ChatLine line)
{
    const Game *game = call->game;
    const bool is_own = call->speaker.id == game_player(game).id;
    Error error;
    if (!is_own && game->seat == SEAT_GUEST)
        return REFUSE(call, "a guest speaks only under their own name");
    if (!is_own || game->seat != SEAT_SERVER)
        string_copy(line.name, sizeof line.name, player_name(call->world, call->speaker));
    return net_say(&call->console->net, line, &error) || REFUSE(call, "%s", error.message);
}

static bool show_subtitle(Call *call, const char *words)
{
    const Console *console = call->console;
    if (words[0])
        call_say(call, "%s", words);
    if (console->show_subtitle)
        console->show_subtitle(console->window, words);
    return true;
}

static bool run_say(Call *call)
{
    const char *words = call_peek(call) ? call_take(call) : "";
    const bool is_chat =
        words[0] && net_is_shared(&call->console->net) && call->guard == GUARD_NONE;
    const int size = is_chat ? CHAT_SIZE : TEXT_SIZE;
    ChatLine line = {.type = CHAT_SAID};
    if (!string_copy(line.text, (size_t)size, words))
        return REFUSE(call, "that is longer than the limit of %d bytes", size - 1);
    return is_chat ? pass_on(call, line) : show_subtitle(call, words);
}

static bool read_pinged(Call *call, vec3s *place)
{
    Vec2 point;
    if (!call_peek(call)) {
        if (!call_has_body(call))
            return false;
        const Aim aim = aim_cast(call->world, call->speaker, PING_REACH, AIM_AT_ANYTHING);
        *place = aim.point;
        return aim.met || REFUSE(call, "there is nothing there to point at");
    }
    if (!call_position(call, &point) || !call_done(call))
        return false;
    *place = at_height(point, terrain_walking_height(call->world->terrain, point));
    return true;
}

static bool run_ping(Call *call)
{
    ChatLine line = {.type = CHAT_PING};
    return read_pinged(call, &line.place) && pass_on(call, line);
}

static bool run_chat(Call *call)
{
    static const char *const types[] = {[CHAT_SAID] = "said",
                                        [CHAT_PING] = "ping",
                                        [CHAT_NEWS] = "news",
                                        [CHAT_WARNING] = "warning"};
    cJSON *lines = cJSON_AddArrayToObject(call->json, "lines");
    int64_t cursor = 0;
    for (const ChatLine *line; (line = chat_next(&call->console->net.status.chat, &cursor));) {
        cJSON *object = cJSON_CreateObject();
        cJSON_AddStringToObject(object, "type", types[line->type]);
        cJSON_AddStringToObject(object, "name", line->name);
        cJSON_AddStringToObject(object, "text", line->text);
        if (line->type == CHAT_PING) {
            cJSON_AddItemToObject(object, "x", json_float(line->place.x));
            cJSON_AddItemToObject(object, "z", json_float(line->place.z));
        }
        cJSON_AddItemToArray(lines, object);
        text_separate(&call->text, "\n");
        chat_print(line, &call->text);
    }
    if (cursor == 0)
        call_say(call, "nothing has been said");
    return call_done(call);
}

static void list_guests(Call *call)
{
    cJSON *guests = cJSON_AddArrayToObject(call->json, "guests");
    ARRAY_EACH (const Member, member, call->console->net.status.guests) {
        cJSON *object = cJSON_CreateObject();
        cJSON_AddStringToObject(object, "name", member->name);
        cJSON_AddNumberToObject(object, "ping_ms", member->ping_ms);
        cJSON_AddBoolToObject(object, "op", member->is_op);
        cJSON_AddItemToArray(guests, object);
        call_say(call, "  %-12s %4d ms%s", member->name, member->ping_ms,
                 member->is_op ? "  op" : "");
    }
}

static bool run_net(Call *call)
{
    const Net *net = &call->console->net;
    const NetStatus *status = &net->status;
    if (!call_done(call))
        return false;
    cJSON_AddNumberToObject(call->json, "tick", call->world->tick);
    cJSON_AddNumberToObject(call->json, "desyncs", status->desyncs);
    cJSON_AddNumberToObject(call->json, "ping_ms", status->ping_ms);
    cJSON_AddNumberToObject(call->json, "bytes_in", (double)status->traffic.bytes_in);
    cJSON_AddNumberToObject(call->json, "bytes_out", (double)status->traffic.bytes_out);
    if (net->host)
        call_say(call, "hosting on %s", address_text(host_address(net->host)).text);
    else if (net->guest)
        call_say(call, net_is_lost(net) ? "the host is lost" : "a guest, %d ms from the host",
                 status->ping_ms);
    else
        call_say(call, "playing alone");
    text_format(&call->text, "; tick %d, %d desyncs, %" PRId64 " bytes in and %" PRId64 " out",
                call->world->tick, status->desyncs, status->traffic.bytes_in,
                status->traffic.bytes_out);
    if (net->host)
        cJSON_AddStringToObject(call->json, "address", address_text(host_address(net->host)).text);
    list_guests(call);
    return true;
}

static bool is_hosting(Call *call)
{
    return call->console->net.host ||
           REFUSE(call, "this world has no guests, as it is not being hosted");
}

static bool change_list(Call *call, bool (*set)(Host *, const char *, bool, Error *), bool is_on)
{
    Text name = {0};
    Error error;
    const bool is_set = call_rest(call, "NAME", &name) && is_hosting(call) &&
                        (set(call->console->net.host, name.bytes, is_on, &error) ||
                         REFUSE(call, "%s", error.message));
    text_free(&name);
    return is_set;
}

static bool run_op(Call *call)
{
    return change_list(call, host_set_op, true);
}

static bool run_deop(Call *call)
{
    return change_list(call, host_set_op, false);
}

static bool run_ban(Call *call)
{
    return change_list(call, host_set_ban, true);
}

static bool run_unban(Call *call)
{
    return change_list(call, host_set_ban, false);
}

static bool run_kick(Call *call)
{
    const char *name;
    Text why = {0};
    Error error;
    const bool is_kicked = call_word(call, "NAME", &name) &&
                           (!call_peek(call) || call_rest(call, "REASON", &why)) &&
                           is_hosting(call) &&
                           (host_kick(call->console->net.host, name, text_string(&why), &error) ||
                            REFUSE(call, "%s", error.message));
    text_free(&why);
    return is_kicked;
}

const Command multiplayer_commands[] = {
    {"say", "[TEXT]",
     "Talk to the other players. With no others, show a line across the screen until the next, in "
     "which an "
     "action in braces stands for its key",
     run_say, COMPLETES_NOTHING, POWER_SCENE, RUNS_ON_GUEST},
    {"ping", "[X Z]",
     "Point a place out to the other players, by default the one under the crosshair", run_ping,
     COMPLETES_NOTHING, POWER_FULL, RUNS_ON_GUEST},
    {"chat", "", "Show the last hundred things that were said", run_chat, COMPLETES_NOTHING,
     POWER_WORLD, RUNS_ON_GUEST},
    {"net", "",
     "Show the guests, the delay, the traffic and how often a guest's world has gone out of step",
     run_net, COMPLETES_NOTHING, POWER_WORLD, RUNS_ON_GUEST},
    {"op", "NAME", "Let a guest cheat, change the config, pause, rewind and kick, from now on",
     run_op, COMPLETES_PLAYERS, POWER_FULL, RUNS_ON_HOST_FOR_OPS},
    {"deop", "NAME", "Make an op an ordinary guest again", run_deop, COMPLETES_PLAYERS, POWER_FULL,
     RUNS_ON_HOST_FOR_OPS},
    {"kick", "NAME [REASON]", "Send a guest away; they keep their pack, and can join again",
     run_kick, COMPLETES_PLAYERS, POWER_FULL, RUNS_ON_HOST_FOR_OPS},
    {"ban", "NAME", "Send a guest away, and keep their key out under any name", run_ban,
     COMPLETES_PLAYERS, POWER_FULL, RUNS_ON_HOST_FOR_OPS},
    {"unban", "NAME", "Let a banned player join again", run_unban, COMPLETES_PLAYERS, POWER_FULL,
     RUNS_ON_HOST_FOR_OPS},
    {0},
};
