#include "net/net.h"

#include "sim/query/players.h"

#define JOINING_POLL 0.005 // seconds

bool net_host(Net *net, Game *game, const HostDesc *desc, Error *error)
{
    if (net_is_shared(net))
        return FAIL(error, "this world is shared already");
    net->host = host_open(game, &net->status, desc, error);
    return net->host != NULL;
}

// False if it is cancelled.
static bool wait_for_world(Guest *guest, Meter meter)
{
    const GuestState *state = guest_state(guest);
    while (state->stage == GUEST_JOINING) {
        if (!meter_report(meter, 0.1f + 0.8f * min_float(state->share, 1),
                          state->share > 0 ? "Fetching the world" : "Asking the host"))
            return false;
        network_run(guest_network(guest), JOINING_POLL);
        guest_receive(guest, clock_seconds());
        guest_send(guest, clock_seconds());
        guest_advance(guest, 0);
    }
    return true;
}

Joining net_join(Net *net, Game *game, const JoinDesc *desc, Meter meter, Error *error)
{
    game_show_prediction(game, false);
    const int loads = game->loads;
    Guest *guest = guest_open(game, &net->status, desc, error);
    const bool is_cancelled = guest && !wait_for_world(guest, meter);
    if (game->loads != loads) {
        net_leave(net, "the host has gone to another world");
        net->guest = guest;
        return JOIN_DONE;
    }
    const bool met_new_key = guest && desc->fears_new_key && guest_state(guest)->met_new_key;
    if (guest)
        *error = guest_state(guest)->why;
    error_set(error, "cannot join %s: %s", address_text(&desc->address).text,
              is_cancelled ? "it was cancelled" : error->message);
    guest_close(guest);
    return is_cancelled ? JOIN_CANCELLED : met_new_key ? JOIN_MET_NEW_KEY : JOIN_FAILED;
}

void net_leave(Net *net, const char *why)
{
    host_close(net->host, why);
    guest_close(net->guest);
    net->host = NULL;
    net->guest = NULL;
}

void net_free(Net *net)
{
    net_leave(net, "the host has closed the world");
    status_free(&net->status);
}

void net_receive(Net *net, double now)
{
    if (net->host)
        host_receive(net->host, now);
    if (net->guest)
        guest_receive(net->guest, now);
}

void net_send(Net *net, double now)
{
    if (net->host)
        host_send(net->host, now);
    if (net->guest)
        guest_send(net->guest, now);
}

void net_wait(Net *net, double seconds)
{
    network_run(net->host ? host_network(net->host) : guest_network(net->guest), seconds);
}

bool net_say(Net *net, ChatLine line, Error *error)
{
    if (net_is_lost(net))
        return FAIL(error, "the connection to the host is lost");
    if (net->guest)
        guest_say(net->guest, &line);
    else if (net->host)
        host_announce(net->host, line);
    else
        chat_add(&net->status.chat, line);
    return true;
}

bool net_is_op(const Net *net, const Game *game)
{
    ARRAY_EACH (const Member, member, net->status.guests)
        if (net->guest && name_equal(member->name, player_name(game->world, game_player(game))))
            return member->is_op;
    return !net->guest;
}
