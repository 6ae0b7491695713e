#include "net/guest/guest.h"

#include <string.h>

#include "core/utf8.h"
#include "net/guest/following.h"
#include "net/guest/joining.h"
#include "net/order_wire.h"

// In seconds. These keep an honest guest well within the host's limit on messages.
#define COMMAND_INTERVAL 0.005
#define LOOK_INTERVAL_SECONDS 0.03

Guest *guest_open(Game *game, NetStatus *status, const JoinDesc *desc, Error *error)
{
    Guest *guest = NEW(Guest, 1);
    *guest = (Guest){.game = game,
                     .status = status,
                     .network = network_new(error),
                     .now = NAN,
                     .predicts = desc->predicts,
                     .address = desc->address,
                     .fears_new_key = desc->fears_new_key};
    const bool is_ready =
        guest->network &&
        (string_copy(guest->name, sizeof guest->name, desc->name) ||
         FAIL(error, "a name is at most %d bytes", NAME_SIZE - 1)) &&
        (string_copy(guest->password, sizeof guest->password, desc->password) ||
         FAIL(error, "the password is longer than the limit of %d bytes", PASSWORD_SIZE - 1)) &&
        identity_load(&guest->identity, game->saves.user_folder, error);
    Socket *socket = is_ready ? network_connect(guest->network, &desc->address, error) : NULL;
    if (!socket) {
        guest_close(guest);
        return NULL;
    }
    guest->link = link_new(socket, false, &status->traffic, 0);
    prediction_free(&game->prediction);
    prediction_restart(&game->prediction, game_player(game));
    return guest;
}

void guest_close(Guest *guest)
{
    if (!guest)
        return;
    if (guest->link.socket)
        link_flush(&guest->link);
    link_close(&guest->link);
    network_free(guest->network);
    strings_free(&guest->mods_told_of);
    text_free(&guest->future.bytes);
    ARRAY_EACH (Text, command, guest->commands)
        text_free(command);
    ARRAY_FREE(guest->commands);
    for (int i = 0; i < REPLIES_KEPT; i++)
        reply_free(&guest->replies[i]);
    guest->status->guests.count = 0;
    sodium_memzero(guest, sizeof *guest);
    free(guest);
}

const GuestState *guest_state(const Guest *guest)
{
    return &guest->state;
}

Network *guest_network(const Guest *guest)
{
    return guest->network;
}

// Both of a ping's numbers wrap round.
static uint32_t milliseconds(double seconds)
{
    return (uint32_t)(uint64_t)(seconds * 1000);
}

static void read_pong(Guest *guest, Reader *body)
{
    Pacing *pacing = &guest->pacing;
    int *ping_ms = &guest->status->ping_ms;
    const Tick arrival = (Tick)wire_take_number(body, LAST_TICK);
    const uint32_t ticks_ago = (uint32_t)pacing->clock - wire_take_number(body, UINT32_MAX);
    const uint32_t round_trip = milliseconds(guest->now) - wire_take_number(body, UINT32_MAX);
    pacing_note_ping(pacing, pacing->clock - ticks_ago, arrival);
    if (round_trip <= LONGEST_PING_MS)
        *ping_ms = *ping_ms == 0 ? (int)round_trip : (3 * *ping_ms + (int)round_trip + 1) / 4;
}

static void read_members(NetStatus *status, Reader *body)
{
    status->guests.count = 0;
    while (body->left > 0 && !body->failed && status->guests.count < MAX_GUESTS) {
        Member member = {0};
        wire_take_string(body, member.name, sizeof member.name);
        utf8_sanitise(member.name, false);
        member.ping_ms = (int)wire_take_number(body, LONGEST_PING_MS);
        member.is_op = wire_take_number(body, 1) != 0;
        ARRAY_PUSH(status->guests, member);
    }
}

static bool read_goodbye(Reader *body, Error *error)
{
    wire_take_string(body, error->message, sizeof error->message);
    utf8_sanitise(error->message, false);
    if (!error->message[0])
        error_set(error, "the host hung up");
    return false;
}

static bool act_on(Guest *guest, Message message, Error *error)
{
    Reader *body = &message.body;
    if (message.type == MESSAGE_GOODBYE)
        return read_goodbye(body, error);
    if (message.type == MESSAGE_CHALLENGE || !guest->has_responded)
        return joining_answer(guest, body, error);
    if (message.type >= MESSAGE_WORLD && message.type < MESSAGE_TYPE_COUNT)
        return following_queue(guest, message, error);
    if (message.type == MESSAGE_PONG)
        read_pong(guest, body);
    else if (message.type == MESSAGE_MEMBERS)
        read_members(guest->status, body);
    else if (message.type == MESSAGE_MODS)
        joining_compare_mods(guest, body);
    else if (message.type == MESSAGE_CHAT)
        chat_add(&guest->status->chat, chat_take(body));
    else
        body->failed = true;
    return wire_is_done(body) || FAIL(error, "the host sent a message that cannot be read");
}

static bool read_messages(Guest *guest, Error *error)
{
    MessageQueue *inbox = &guest->link.inbox;
    Message message;
    Peek peek;
    while ((peek = queue_peek(inbox, MAX_HOST_MESSAGE, &message)) == PEEK_WHOLE) {
        queue_pop(inbox, &message);
        if (!act_on(guest, message, error))
            return false;
    }
    if (peek == PEEK_TOO_LONG)
        return FAIL(error, "the host sent a message longer than the limit of %d MiB",
                    MAX_HOST_MESSAGE >> 20);
    if (message.type == MESSAGE_WORLD && message.body.left > 0)
        guest->state.share = (float)(inbox->bytes.length - inbox->taken) / (float)message.body.left;
    return true;
}

static void explain_end(Guest *guest, Error *error)
{
    const Socket *socket = guest->link.socket;
    if (!socket->is_connected)
        error_set(
            error,
            "nothing answers there (%s); check the address, and that the world is being hosted",
            error->message);
    else if (socket->has_ended && strcmp(error->message, socket->why.message) == 0)
        error_set(error, "the host has gone without a word (%s)", error->message);
    guest_lose(guest, error->message);
}

void guest_receive(Guest *guest, double now)
{
    if (guest->state.stage == GUEST_LOST)
        return;
    if (isnan(guest->now))
        guest->link.heard_at = now;
    guest->now = now;
    network_run(guest->network, 0);
    Error ending;
    Error error;
    const bool is_open = link_receive(&guest->link, now, &ending);
    const double patience = guest->has_responded ? HOST_SILENCE : HANDSHAKE_TIME;
    guest->state.silence = now - guest->link.heard_at;
    if (!read_messages(guest, &error)) {
        guest_lose(guest, error.message);
    } else if (!is_open) {
        explain_end(guest, &ending);
    } else if (guest->state.silence > patience) {
        error_set(
            &error, "the host has not answered for %.0f s%s", patience,
            guest->link.socket->is_connected
                ? ""
                : "; check the address, and that its router and firewall let the port through");
        guest_lose(guest, error.message);
    }
}

// A look that is last in line can wait a little, and be replaced by the next.
static void send_orders(Guest *guest)
{
    Prediction *prediction = &guest->game->prediction;
    for (; prediction->sent < prediction->unanswered.count; prediction->sent++) {
        const AskedOrder *asked = &prediction->unanswered.items[prediction->sent];
        if (asked->order.type == ORDER_LOOK) {
            const bool is_last = prediction->sent + 1 == prediction->unanswered.count;
            if (is_last && (guest->now < guest->looked_at + LOOK_INTERVAL_SECONDS ||
                            prediction->sent > MOST_UNANSWERED / 4))
                return;
            guest->looked_at = guest->now;
        }
        Text body = {0};
        wire_put_number(&body, (uint32_t)asked->tick);
        order_put(&body, guest->game->world->config, asked->order);
        link_send(&guest->link, MESSAGE_ASKED_ORDER, &body);
        text_free(&body);
    }
}

static void send_command(Guest *guest)
{
    if (guest->commands.count == 0 || guest->now < guest->commanded_at + COMMAND_INTERVAL)
        return;
    Text *commands = guest->commands.items;
    link_send(&guest->link, MESSAGE_COMMAND, &commands[0]);
    text_free(&commands[0]);
    ARRAY_REMOVE(guest->commands, 0, 1);
    guest->commanded_at = guest->now;
}

static void send_ping(Guest *guest)
{
    if (guest->now < guest->pinged_at + PING_INTERVAL)
        return;
    Text body = {0};
    wire_put_number(&body, (uint32_t)guest->pacing.clock);
    wire_put_number(&body, milliseconds(guest->now));
    wire_put_number(&body, (uint32_t)guest->status->ping_ms);
    link_send(&guest->link, MESSAGE_PING, &body);
    text_free(&body);
    guest->pinged_at = guest->now;
}

void guest_send(Guest *guest, double now)
{
    if (guest->state.stage == GUEST_LOST || !guest->has_responded)
        return;
    guest->now = now;
    send_ping(guest);
    if (guest->state.stage == GUEST_PLAYING) {
        send_orders(guest);
        send_command(guest);
    }
    link_flush(&guest->link);
}

void guest_advance(Guest *guest, double seconds)
{
    Game *game = guest->game;
    Prediction *prediction = &game->prediction;
    Pacing *pacing = &guest->pacing;
    const bool stands = game->paused || guest->state.stage != GUEST_PLAYING;
    const int64_t clock = pacing->clock;
    const int due = pacing_ticks_due(pacing, stands ? seconds : seconds * game->timescale,
                                     guest->ticks_waiting);
    following_run(guest, stands || !guest->predicts ? guest->ticks_waiting : due);
    prediction_fade(prediction, (float)seconds);
    if (stands) {
        game->ticks_idled += pacing->clock - clock;
        prediction_shift(prediction, -prediction->lead);
        prediction->early = guest->state.lag = 0;
    } else if (guest->predicts) {
        guest->state.lag = pacing_lead(pacing, game->world->tick, prediction);
    }
}

void guest_say(Guest *guest, const ChatLine *line)
{
    Text body = {0};
    chat_put(&body, line);
    link_send(&guest->link, MESSAGE_CHAT, &body);
    text_free(&body);
}

int guest_ask(Guest *guest, PlayerNumber speaker, const Strings *words)
{
    Text body = {0};
    // A load on the host may have changed this guest's own number by the time that it gets there.
    wire_put_number(&body, speaker == guest->game->own ? 0 : (uint32_t)speaker + 1);
    for (int i = 0; i < words->count; i++)
        wire_put_string(&body, words->items[i]);
    ARRAY_PUSH(guest->commands, body);
    return guest->asked++;
}

bool guest_has_reply(const Guest *guest, int ticket)
{
    return ticket < guest->replied || ticket >= guest->asked || guest->state.stage == GUEST_LOST;
}

Reply guest_take_reply(Guest *guest, int ticket)
{
    Reply reply = {0};
    if (ticket >= guest->replied) {
        text_format(&reply.error, "the connection to the host is lost: %s",
                    guest->state.why.message);
        return reply;
    }
    reply = guest->replies[ticket % REPLIES_KEPT];
    guest->replies[ticket % REPLIES_KEPT] = (Reply){0};
    return reply;
}
