#include "net/host/requests.h"

#include "net/host/admission.h"
#include "net/host/broadcast.h"
#include "net/order_wire.h"

#define LONGEST_HOLD 1.0 // seconds for which an order waits for its tick

static Sender sender_of(const Host *host, const Peer *peer)
{
    return (Sender){player_number(host->game->world, peer_player(host, peer)), peer->is_op};
}

static bool is_rewound(const Game *game)
{
    return timeline_has_undone(&game->timeline, game->world);
}

// One who only watched could not let go of the keys that were down at that moment.
static void stop_watching(Host *host, Peer *peer)
{
    if (peer->has_been_watching)
        peer_release_keys(host, peer);
    peer->has_been_watching = false;
}

// Any order gives up what a rewind has undone, so only an op's key may. The rest only watch.
static bool check_rewound(Host *host, Peer *peer, const Order *order, Error *error)
{
    if (!is_rewound(host->game))
        return true;
    peer->has_been_watching = true;
    if (order->type != ORDER_PRESS)
        return FAIL(error, "%s", "");
    if (!peer->is_op)
        return FAIL(error, "time is rewound, until the host or an op moves");
    host->game->paused = false;
    stop_watching(host, peer);
    return true;
}

static void grant(Host *host, Peer *peer, Order order)
{
    const Sender sender = sender_of(host, peer);
    Text refusal = {0};
    Error error;
    order.author = sender.player;
    if (!permit_order(host->game->world, sender, &order, &error) ||
        !check_rewound(host, peer, &order, &error) || !game_order(host->game, &order, NULL, &error))
        wire_put_string(&refusal, error.message);
    broadcast_to(host, peer, MESSAGE_ANSWER, &refusal);
    text_free(&refusal);
}

void requests_run_due_orders(Host *host, Peer *peer)
{
    const Game *game = host->game;
    int done = 0;
    if (peer->has_been_watching && !is_rewound(game))
        stop_watching(host, peer);
    for (; done < peer->orders.count && peer_player(host, peer).id; done++) {
        const HeldOrder *held = &peer->orders.items[done];
        if (held->tick > game->world->tick && held->deadline > host->now && !game->paused)
            break;
        grant(host, peer, held->order);
    }
    peer->orders.count -= done;
    for (int i = 0; done > 0 && i < peer->orders.count; i++)
        peer->orders.items[i] = peer->orders.items[i + done];
}

static bool read_order(Host *host, Peer *peer, Reader *body, Error *error)
{
    const World *world = host->game->world;
    const Tick asked = (Tick)wire_take_number(body, LAST_TICK);
    const Order order = order_take(body, world->config);
    if (peer->orders.count == MOST_UNANSWERED)
        return FAIL(error, "more of its orders were waiting than the limit of %d", MOST_UNANSWERED);
    if (wire_is_done(body))
        ARRAY_PUSH(peer->orders, (HeldOrder){.order = order,
                                             .tick = min_int(asked, world->tick + MOST_LEAD),
                                             .deadline = host->now + LONGEST_HOLD});
    return true;
}

static void read_command(Host *host, Peer *peer, Reader *body)
{
    const Sender sender = sender_of(host, peer);
    const PlayerNumber other = (PlayerNumber)wire_take_number(body, MAX_PLAYERS) - 1;
    GuestCommand command = {.sender = sender, .speaker = other < 0 ? sender.player : other};
    do {
        ARRAY_PUSH(command.words, wire_take_text(body).bytes);
    } while (body->left > 0 && !body->failed);
    if (body->failed) {
        strings_free(&command.words);
        return;
    }
    const bool was_paused = host->game->paused;
    Reply reply = host->commands.run(host->commands.context, command);
    host->is_paused_by_op |= host->game->paused && !was_paused;
    Text answer = {0};
    wire_put_string(&answer, text_string(&reply.json));
    wire_put_string(&answer, text_string(&reply.text));
    wire_put_string(&answer, text_string(&reply.warnings));
    wire_put_string(&answer, text_string(&reply.error));
    admission_reconcile(host);
    broadcast_to(host, peer, MESSAGE_REPLY, &answer);
    peer->is_urgent = true;
    text_free(&answer);
    reply_free(&reply);
}

static void read_ping(const Host *host, Peer *peer, Reader *body)
{
    peer->ping = (Ping){.tick = host->game->world->tick, .at = host->now};
    peer->ping.guest_clock = wire_take_number(body, UINT32_MAX);
    peer->ping.guest_ms = wire_take_number(body, UINT32_MAX);
    peer->ping_ms = (int)wire_take_number(body, LONGEST_PING_MS);
}

static void read_chat(Host *host, Peer *peer, Reader *body)
{
    ChatLine line = chat_take(body);
    body->failed |= line.type != CHAT_SAID && line.type != CHAT_PING;
    if (!wire_is_done(body))
        return;
    string_copy(line.name, sizeof line.name, peer->credentials.name);
    if (rate_limit_take(&peer->chat, host->now, CHAT_BURST, CHAT_RATE)) {
        peers_announce(host, line);
        return;
    }
    Text warning = {0};
    line = chat_line(CHAT_WARNING, "that was not passed on: the limit is %d lines a second",
                     CHAT_RATE);
    chat_put(&warning, &line);
    link_send(&peer->link, MESSAGE_CHAT, &warning);
    text_free(&warning);
}

static bool read_mismatch(Host *host, Peer *peer, Error *error)
{
    const double minute = 60;
    if (!rate_limit_take(&peer->mends, host->now, MAX_MENDS, MAX_MENDS / minute))
        return FAIL(error,
                    "its world went wrong more than %d times in a minute; the two games may be "
                    "different builds, or have different files in assets/",
                    MAX_MENDS);
    host->status->desyncs++;
    if (peer->need == NEEDS_NOTHING && !peer->is_in_transfer)
        peer->need = NEEDS_RESYNC;
    chat_add(&host->status->chat,
             chat_line(CHAT_WARNING,
                       "%s's world differed, and is being mended; their game writes a report",
                       peer->credentials.name));
    return true;
}

static bool act_on(Host *host, Peer *peer, Message message, Error *error)
{
    Reader *body = &message.body;
    bool is_allowed = true;
    if (!rate_limit_take(&peer->messages, host->now, MESSAGE_BURST, MESSAGE_RATE))
        return FAIL(error, "it sent more than the limit of %d orders a second", MESSAGE_RATE);
    if (message.type == MESSAGE_ASKED_ORDER)
        is_allowed = read_order(host, peer, body, error);
    else if (message.type == MESSAGE_COMMAND)
        read_command(host, peer, body);
    else if (message.type == MESSAGE_PING)
        read_ping(host, peer, body);
    else if (message.type == MESSAGE_CHAT)
        read_chat(host, peer, body);
    else if (message.type == MESSAGE_MISMATCH && body->left == 0)
        is_allowed = read_mismatch(host, peer, error);
    else
        body->failed = true;
    return is_allowed &&
           (wire_is_done(body) || FAIL(error, "it sent a message that cannot be read"));
}

void requests_read(Host *host, Peer *peer)
{
    while (peer->stage == PEER_PLAYING && peer_player(host, peer).id) {
        Message message;
        Error error;
        const Peek peek = queue_peek(&peer->link.inbox, MAX_GUEST_MESSAGE, &message);
        if (peek == PEEK_UNFINISHED)
            break;
        if (peek == PEEK_WHOLE)
            queue_pop(&peer->link.inbox, &message);
        else
            error_set(&error, "it sent a message longer than the limit of %d bytes",
                      MAX_GUEST_MESSAGE);
        if (peek != PEEK_WHOLE || !act_on(host, peer, message, &error))
            peer_drop(host, peer, error.message);
    }
    requests_run_due_orders(host, peer);
}
