#include "net/host/peer.h"

#include <string.h>

#include "core/utf8.h"
#include "sim/query/players.h"

Peer *peer_named(const Host *host, const char *name)
{
    GUESTS_EACH (peer, host)
        if (name_equal(peer->credentials.name, name))
            return peer;
    return NULL;
}

Entity peer_player(const Host *host, const Peer *peer)
{
    const World *world = host->game->world;
    const Entity who = player_named(world, peer->credentials.name);
    return HAS(world, Body, who) &&
                   strcmp(GET(world, Player, who)->key, peer->credentials.key.text) == 0
               ? who
               : NOBODY;
}

void peer_unseat(Host *host, Entity who)
{
    const World *world = host->game->world;
    if (!HAS(world, Body, who))
        return;
    Order order = {.type = ORDER_CLOSE, .author = player_number(world, who)};
    game_order(host->game, &order, NULL, &(Error){0});
    order = (Order){.type = ORDER_REMOVE_PLAYER};
    string_copy(order.name, sizeof order.name, player_name(world, who));
    game_order(host->game, &order, NULL, &(Error){0});
}

void peer_release_keys(Host *host, const Peer *peer)
{
    const World *world = host->game->world;
    const Entity who = peer_player(host, peer);
    for (Action action = 0; who.id && (int)action < PLAYER_ACTION_COUNT; action++) {
        const Order order = {
            .type = ORDER_RELEASE, .author = player_number(world, who), .action = action};
        if (GET(world, Player, who)->held >> action & 1U)
            game_order(host->game, &order, NULL, &(Error){0});
    }
}

void peers_announce(Host *host, ChatLine line)
{
    Text body = {0};
    chat_put(&body, &line);
    GUESTS_EACH (peer, host)
        link_send(&peer->link, MESSAGE_CHAT, &body);
    text_free(&body);
    chat_add(&host->status->chat, line);
}

// While nothing is heard from one, their delay is at least that long.
void peers_list(Host *host)
{
    NetStatus *status = host->status;
    status->guests.count = 0;
    status->ping_ms = 0;
    GUESTS_EACH (peer, host) {
        const double silence = fmin(host->now - peer->link.heard_at, GUEST_SILENCE);
        Member member = {.ping_ms = silence > 1 ? (int)(silence * 1000) : peer->ping_ms,
                         .is_op = peer->is_op};
        string_copy(member.name, sizeof member.name, peer->credentials.name);
        ARRAY_PUSH(status->guests, member);
        status->ping_ms = max_int(status->ping_ms, member.ping_ms);
    }
}

// Anyone can knock, so the log takes only so much of that.
static void complain(Host *host, const Peer *peer, const char *why)
{
    enum { BURST = 20 };
    Error line;
    error_set(&line, "turned %s away: %s", peer->link.socket->peer, why);
    utf8_sanitise(line.message, false);
    if (rate_limit_take(&host->complaints, host->now, BURST, 1))
        log_line("%s", line.message);
}

void peer_drop(Host *host, Peer *peer, const char *why)
{
    if (peer->stage == PEER_GONE)
        return;
    const bool was_playing = peer->stage == PEER_PLAYING;
    Text body = {0};
    wire_put_string(&body, why ? why : "");
    link_send(&peer->link, MESSAGE_GOODBYE, &body);
    link_flush(&peer->link);
    text_free(&body);
    peer->stage = PEER_GONE;
    if (!was_playing) {
        if (why)
            complain(host, peer, why);
        return;
    }
    peer_unseat(host, peer_player(host, peer));
    peers_announce(host, chat_line(CHAT_NEWS, "%s has left%s%s", peer->credentials.name,
                                   why ? ": " : "", why ? why : ""));
    host->status->comings_and_goings++;
    host->listed_at = -INFINITY;
}

void peer_free(Peer *peer)
{
    link_close(&peer->link);
    text_free(&peer->held);
    ARRAY_FREE(peer->orders);
    free(peer);
}
