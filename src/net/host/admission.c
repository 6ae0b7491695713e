#include "net/host/admission.h"

#include <string.h>

#include "core/random.h"
#include "net/key_list.h"
#include "sim/query/players.h"

#define JUMP_NOTICE_INTERVAL 10.0 // seconds; dragging the lab's time bar makes many jumps

static int count_peers(const Host *host, PeerStage first, PeerStage last)
{
    int count = 0;
    for (int i = 0; i < host->peers.count; i++)
        count += host->peers.items[i]->stage >= first && host->peers.items[i]->stage <= last;
    return count;
}

// The oldest gives way, so that connections which say nothing cannot keep everyone out.
static void make_room(Host *host)
{
    if (count_peers(host, PEER_CONNECTED, PEER_WRONG) < MAX_HANDSHAKES)
        return;
    int oldest = 0;
    while (host->peers.items[oldest]->stage > PEER_WRONG)
        oldest++;
    Error why;
    error_set(&why, "more are joining at once than the limit of %d", MAX_HANDSHAKES);
    peer_drop(host, host->peers.items[oldest], why.message);
}

void admission_accept(Host *host)
{
    for (Socket *socket; (socket = network_accept(host->network));) {
        make_room(host);
        Peer *peer = NEW(Peer, 1);
        peer->link = link_new(socket, true, &host->status->traffic, host->now);
        peer->since = host->now;
        ARRAY_PUSH(host->peers, peer);
    }
}

static bool check_claim(const Host *host, const Credentials *credentials, Error *error)
{
    const World *world = host->game->world;
    const char *name = credentials->name;
    const Entity who = player_named(world, name);
    const char *key = who.id ? GET(world, Player, who)->key : "";
    if (!key[0] && !permit_name(world, name, error))
        return false;
    if (host->game->seat == SEAT_OWNER && who.id == game_player(host->game).id)
        return FAIL(error, "the name %s is the host's own; choose another", name);
    return !key[0] || strcmp(key, credentials->key.text) == 0 ||
           FAIL(error,
                "the name %s belongs to another player's key; choose another name, or if it is "
                "yours, bring net/key from the user folder that you first joined with",
                name);
}

// A player of that name whom the console has added becomes theirs.
static bool seat(Host *host, const Peer *peer, Error *error)
{
    Order order = {.type = ORDER_ADD_PLAYER};
    string_copy(order.name, sizeof order.name, peer->credentials.name);
    string_copy(order.key, sizeof order.key, peer->credentials.key.text);
    peer_unseat(host, player_named(host->game->world, order.name));
    return game_order(host->game, &order, NULL, error);
}

static bool admit(Host *host, Peer *peer, Error *error)
{
    Credentials *credentials = &peer->credentials;
    if (key_list_has(host->bans_file, credentials->key.text))
        return FAIL(error, "this player is banned here");
    if (!check_claim(host, credentials, error))
        return false;
    Peer *earlier = peer_named(host, credentials->name);
    if (earlier)
        peer_drop(host, earlier, "the same player has joined again from another game");
    if (count_peers(host, PEER_PLAYING, PEER_PLAYING) == MAX_GUESTS)
        return FAIL(error, "the world is full: the limit is %d guests", MAX_GUESTS);
    if (!seat(host, peer, error))
        return false;
    const World *world = host->game->world;
    string_copy(credentials->name, sizeof credentials->name,
                player_name(world, peer_player(host, peer)));
    peer->is_op =
        strcmp(key_list_find(host->ops_file, credentials->name).text, credentials->key.text) == 0;
    peer->stage = PEER_PLAYING;
    peer->need = NEEDS_WORLD;
    peers_announce(host, chat_line(CHAT_NEWS, "%s has joined", credentials->name));
    host->status->comings_and_goings++;
    host->listed_at = -INFINITY;
    return true;
}

// After a wrong password, no other from there is looked at for a while, on any connection. So
// hanging up early does not make guessing any quicker.
static void judge(Host *host, Peer *peer)
{
    const char *address = peer->link.socket->peer;
    double *next_guess = &host->next_guess[hash_bytes(0, address, strlen(address)) % GUESS_BUCKETS];
    Error error;
    if (host->now < *next_guess)
        return;
    if (!peer->credentials.knows_password) {
        *next_guess = host->now + GUESS_INTERVAL;
        peer->stage = PEER_WRONG;
        peer->since = host->now;
    } else if (!admit(host, peer, &error)) {
        peer_drop(host, peer, error.message);
    }
}

static void read_credentials(Host *host, Peer *peer)
{
    Message message;
    const Peek peek = queue_peek(&peer->link.inbox, MAX_GUEST_MESSAGE, &message);
    if (peek == PEEK_UNFINISHED)
        return;
    if (peek == PEEK_WHOLE)
        queue_pop(&peer->link.inbox, &message);
    if (peek != PEEK_WHOLE || message.type != MESSAGE_CREDENTIALS ||
        !handshake_read_credentials(&peer->link, &host->lock, &message.body, &peer->credentials)) {
        peer_drop(host, peer, "its credentials cannot be read");
        return;
    }
    peer->stage = PEER_WAITING;
    peer->since = host->now;
}

void admission_advance(Host *host, Peer *peer)
{
    if (peer->stage == PEER_CONNECTED && peer->link.stage >= LINK_KEYED) {
        handshake_challenge(&peer->link, &host->identity, &host->lock);
        link_flush(&peer->link);
        peer->stage = PEER_CHALLENGED;
    }
    if (peer->stage == PEER_CHALLENGED)
        read_credentials(host, peer);
    if (peer->stage == PEER_WAITING)
        judge(host, peer);
    if (peer->stage == PEER_WRONG && host->now >= peer->since + GUESS_INTERVAL)
        peer_drop(host, peer, "the password is wrong");
    if (peer->stage >= PEER_PLAYING)
        return;
    if (peer->link.inbox.bytes.length > 2 * MAX_GUEST_MESSAGE)
        peer_drop(host, peer, "it sent too much before it was let in");
    else if (host->now > peer->since + HANDSHAKE_TIME)
        peer_drop(host, peer,
                  peer->stage == PEER_WAITING
                      ? "too many wrong passwords are being tried; wait a little, and join again"
                      : "it took too long to say who it is");
}

// Their own world cannot follow that, so they get another when they are back.
void admission_set_aside(Host *host, Peer *peer)
{
    peer->is_aside = true;
    peer->need = NEEDS_WORLD;
    peer_unseat(host, peer_player(host, peer));
    peers_announce(
        host, chat_line(CHAT_NEWS,
                        "%s's connection has stalled; they are out of harm's way until it is back",
                        peer->credentials.name));
}

static void seat_again(Host *host, Peer *peer)
{
    Error error;
    if (!check_claim(host, &peer->credentials, &error) || !seat(host, peer, &error))
        peer_drop(host, peer, error.message);
}

void admission_bring_back(Host *host, Peer *peer)
{
    peer->is_aside = false;
    peers_announce(host, chat_line(CHAT_NEWS, "%s is back", peer->credentials.name));
    seat_again(host, peer);
}

void admission_reconcile(Host *host)
{
    const World *world = host->game->world;
    const bool has_jumped = host->has_jumped;
    host->has_jumped = false;
    if (has_jumped && count_peers(host, PEER_PLAYING, PEER_PLAYING) > 0 &&
        rate_limit_take(&host->jump_notices, host->now, 1, 1 / JUMP_NOTICE_INTERVAL))
        peers_announce(host,
                       chat_line(CHAT_NEWS, "The world has been rewound, or loaded from a save"));
    GUESTS_EACH (peer, host) {
        if (peer->is_aside)
            peer_unseat(host, peer_player(host, peer));
        else if (!peer_player(host, peer).id && has_jumped)
            seat_again(host, peer);
        else if (!peer_player(host, peer).id)
            peer_drop(host, peer, "removed from the world");
    }
    PLAYERS_EACH (who, world) {
        const bool is_own = host->game->seat == SEAT_OWNER && who.id == game_player(host->game).id;
        if (GET(world, Player, who)->key[0] && !is_own &&
            !peer_named(host, player_name(world, who)))
            peer_unseat(host, who);
    }
}
