#include "net/host/host.h"

#include "net/host/admission.h"
#include "net/host/broadcast.h"
#include "net/host/requests.h"
#include "sim/query/party.h"
#include "sim/query/players.h"

// In seconds.
#define LIST_INTERVAL 2.0
#define KEYS_HELD_IN_SILENCE 3.0
#define PAUSE_KEPT_WITHOUT_OP 60.0
#define BODY_KEPT_IN_SILENCE 5.0
#define TIME_TO_OPEN_WORLD 15.0 // in which a slow computer may well be silent

static void on_change(void *context, Change change, const Order *order)
{
    Host *host = context;
    broadcast_change(host, change, order);
    if (change == CHANGE_TICK)
        GUESTS_EACH (peer, host)
            requests_run_due_orders(host, peer);
}

static bool name_own_player(Host *host, const char *name, Error *error)
{
    Order order = {.type = ORDER_NAME_PLAYER};
    string_copy(order.key, sizeof order.key, key_text(host->identity.public_key).text);
    return (string_copy(order.name, sizeof order.name, name) ||
            FAIL(error, "a name is at most %d bytes", NAME_SIZE - 1)) &&
           permit_name(host->game->world, name, error) && game_act(host->game, order, error);
}

static void host_free(Host *host)
{
    for (int i = 0; i < host->peers.count; i++)
        peer_free(host->peers.items[i]);
    ARRAY_FREE(host->peers);
    broadcast_free(host);
    network_free(host->network);
    free(host->ops_file);
    free(host->bans_file);
    sodium_memzero(host, sizeof *host);
    free(host);
}

Host *host_open(Game *game, NetStatus *status, const HostDesc *desc, Error *error)
{
    const char *user_folder = game->saves.user_folder;
    Host *host = NEW(Host, 1);
    *host = (Host){.game = game,
                   .status = status,
                   .commands = desc->commands,
                   .network = network_new(error),
                   .address = desc->address,
                   .ops_file = net_file(user_folder, "ops.txt"),
                   .bans_file = net_file(user_folder, "bans.txt"),
                   .transfer.began_at = -INFINITY};
    if (!host->network || !identity_load(&host->identity, user_folder, error) ||
        !lock_make(&host->lock, desc->password, error) ||
        !network_listen(host->network, &host->address, error) ||
        (desc->name && !name_own_player(host, desc->name, error))) {
        host_free(host);
        return NULL;
    }
    game->on_change = (ChangeHook){on_change, host};
    return host;
}

void host_close(Host *host, const char *why)
{
    if (!host)
        return;
    GUESTS_EACH (peer, host)
        peer_drop(host, peer, why);
    host->game->on_change = (ChangeHook){0};
    host->status->guests.count = 0;
    host_free(host);
}

Network *host_network(const Host *host)
{
    return host->network;
}

const Address *host_address(const Host *host)
{
    return &host->address;
}

// An assault leaves an island that has nobody on it.
static bool is_last_defender(const World *world)
{
    return players_present(world) == 1 && world->progress.assault.stage == ASSAULT_UNDER_WAY;
}

// So that one whose line has gone dead neither walks into the sea nor is killed where they stand.
static void guard_if_silent(Host *host, Peer *peer, double silence)
{
    if (silence > KEYS_HELD_IN_SILENCE)
        peer_release_keys(host, peer);
    if (peer->is_aside && silence < BODY_KEPT_IN_SILENCE)
        admission_bring_back(host, peer);
    else if (!peer->is_aside && silence > BODY_KEPT_IN_SILENCE && !peer->is_in_transfer &&
             host->now > peer->world_sent_at + TIME_TO_OPEN_WORLD &&
             !is_last_defender(host->game->world))
        admission_set_aside(host, peer);
}

static void attend_to(Host *host, Peer *peer)
{
    Error error;
    const bool is_open = link_receive(&peer->link, host->now, &error);
    const double silence = host->now - peer->link.heard_at;
    if (is_open && peer->stage < PEER_PLAYING)
        admission_advance(host, peer);
    if (peer->stage == PEER_PLAYING)
        guard_if_silent(host, peer, silence);
    if (peer->stage == PEER_PLAYING)
        requests_read(host, peer);
    if (!is_open) {
        const bool has_hung_up = peer->link.socket->has_ended && peer->link.stage > LINK_GREETED;
        peer_drop(host, peer, has_hung_up ? NULL : error.message);
    } else if (silence > GUEST_SILENCE) {
        error_set(&error, "nothing was heard from it for %.0f s", GUEST_SILENCE);
        peer_drop(host, peer, error.message);
    }
}

// A server may have no console, so an op who leaves does not leave it paused for good.
static void end_abandoned_pause(Host *host)
{
    Game *game = host->game;
    GUESTS_EACH (peer, host)
        if (peer->is_op)
            host->op_seen_at = host->now;
    host->is_paused_by_op &= game->paused;
    if (host->is_paused_by_op && game->seat == SEAT_SERVER &&
        host->now > host->op_seen_at + PAUSE_KEPT_WITHOUT_OP)
        game->paused = false;
}

void host_receive(Host *host, double now)
{
    host->now = now;
    network_run(host->network, 0);
    admission_reconcile(host);
    admission_accept(host);
    for (int i = 0; i < host->peers.count; i++)
        if (host->peers.items[i]->stage != PEER_GONE)
            attend_to(host, host->peers.items[i]);
    end_abandoned_pause(host);
}

static void tell_guests(Host *host)
{
    Text body = {0};
    ARRAY_EACH (const Member, member, host->status->guests) {
        wire_put_string(&body, member->name);
        wire_put_number(&body, (uint32_t)member->ping_ms);
        wire_put_number(&body, member->is_op);
    }
    GUESTS_EACH (peer, host)
        link_send(&peer->link, MESSAGE_MEMBERS, &body);
    text_free(&body);
    host->listed_at = host->now;
}

// The time that it has waited here is no part of the round trip.
static void answer_ping(const Host *host, Peer *peer)
{
    Ping *ping = &peer->ping;
    if (ping->at == 0)
        return;
    Text body = {0};
    wire_put_number(&body, (uint32_t)ping->tick);
    wire_put_number(&body, ping->guest_clock);
    wire_put_number(&body, ping->guest_ms + (uint32_t)((host->now - ping->at) * 1000));
    link_send(&peer->link, MESSAGE_PONG, &body);
    text_free(&body);
    ping->at = 0;
}

static void flush(Host *host, Peer *peer)
{
    answer_ping(host, peer);
    link_flush(&peer->link);
    peer->is_urgent = false;
    const size_t queued = socket_queued(peer->link.socket);
    if (peer->world_size > 0)
        peer->world_sent_at = host->now;
    if (queued == 0)
        peer->world_size = 0;
    if (queued + (size_t)peer->held.length <= MAX_QUEUED_BYTES + peer->world_size)
        return;
    Error why;
    error_set(&why, "its connection is too slow: more was waiting for it than the limit of %d MiB",
              MAX_QUEUED_BYTES >> 20);
    peer_drop(host, peer, why.message);
}

static void free_gone_peers(Host *host)
{
    int kept = 0;
    for (int i = 0; i < host->peers.count; i++) {
        Peer *peer = host->peers.items[i];
        if (peer->stage == PEER_GONE)
            peer_free(peer);
        else
            host->peers.items[kept++] = peer;
    }
    host->peers.count = kept;
}

void host_send(Host *host, double now)
{
    host->now = now;
    admission_reconcile(host);
    broadcast_world(host);
    peers_list(host);
    const bool is_due = now >= host->sent_at + SEND_INTERVAL;
    if (is_due) {
        host->sent_at = now;
        broadcast_catch_up(host);
    }
    if (now >= host->listed_at + LIST_INTERVAL)
        tell_guests(host);
    GUESTS_EACH (peer, host)
        if (is_due || peer->is_urgent)
            flush(host, peer);
    free_gone_peers(host);
}

void host_announce(Host *host, ChatLine line)
{
    peers_announce(host, line);
}
