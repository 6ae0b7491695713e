// What one end of a connection may send the other. An input's first byte says at what moment. It is
// read as the messages of one that is in play, and played over a real connection.
#include "console/hosting.h"
#include "fuzz/targets.h"
#include "game/playback.h"
#include "net/host/broadcast.h"
#include "net/host/requests.h"
#include "net/order_wire.h"
#include "support/lan.h"
#include "support/random_orders.h"

enum { FRAMES = 6, SEED_ORDERS = 40 };

typedef enum Moment {
    BEFORE_GREETING,
    BEFORE_HANDSHAKE,
    AFTER_HANDSHAKE,
    IN_PLAY, // for a guest, as an op
    MOMENT_COUNT
} Moment;

static Moment take_moment(Text *input)
{
    const Moment moment = (uint8_t)input->bytes[0] % MOMENT_COUNT;
    text_drop_start(input, min_int(input->length, 1));
    return moment;
}

static void inject(Link *link, const Text *input)
{
    if (link->stage < LINK_KEYED)
        socket_send(link->socket, input->bytes, input->length);
    else
        text_add_bytes(&link->outbox, input->bytes, input->length);
    link_flush(link);
}

static void pass_frames(Lan *lan, const Rig *watched)
{
    for (int i = 0; i < FRAMES && fuzz_is_small(watched->world); i++)
        lan_frame(lan);
}

// The caller is run by hand, so that it says nothing more of its own.
static void call_until(Lan *lan, LinkStage stage)
{
    Guest *caller = lan_call(lan, "eve", NULL);
    lan->stalled = caller;
    while (!caller->link.socket->is_connected || caller->link.stage < stage) {
        lan_frame(lan);
        network_run(caller->network, 0);
        if (stage > LINK_NEW)
            link_receive(&caller->link, lan->now, &(Error){0});
    }
}

static void check_nothing_is_cheated(const Rig *host, const Rig *original)
{
    CHECK(!host->game->paused && host->game->timescale == 1, "time has been changed");
    CHECK(kind_named(host, "golem")->hp == kind_named(original, "golem")->hp,
          "the config has been changed");
    CHECK(ROW_COUNT(host->world, Mind) <= ROW_COUNT(original->world, Mind),
          "something has been spawned");
    CHECK(peer_named(host->console->net.host, "bob"), "another guest has been dropped");
}

// Nothing is sent on a link that has no keys.
static Peer *seat(Host *host, Socket *socket, const char *name)
{
    Peer *peer = NEW(Peer, 1);
    Order order = {.type = ORDER_ADD_PLAYER, .key = "00"};
    *peer = (Peer){.link.socket = socket, .stage = PEER_PLAYING, .credentials.key = {"00"}};
    string_copy(order.name, sizeof order.name, name);
    string_copy(peer->credentials.name, sizeof peer->credentials.name, name);
    assert_true(game_order(host->game, &order, NULL, &(Error){0}));
    ARRAY_PUSH(host->peers, peer);
    return peer;
}

static bool read_from_guest(Arena *arena, Text *input)
{
    const bool is_op = take_moment(input) == IN_PLAY;
    Rig rig = arena_copy(arena);
    Socket socket = {.has_ended = true};
    Host host = {.game = rig.game,
                 .status = &rig.console->net.status,
                 .commands = console_command_hook(rig.console),
                 .ops_file = "/dev/null",
                 .bans_file = "/dev/null"};
    rig.console->net.host = &host;
    seat(&host, &socket, "bob");
    Peer *eve = seat(&host, &socket, "eve");
    eve->is_op = is_op;
    text_add_bytes(queue_end(&eve->link.inbox), input->bytes, input->length);
    requests_read(&host, eve);
    if (fuzz_is_small(rig.world))
        game_step(rig.game);
    const bool stays = eve->stage == PEER_PLAYING;
    if (stays)
        requests_run_due_orders(&host, eve);
    if (!is_op)
        check_nothing_is_cheated(&rig, &arena->rig);
    for (int i = 0; i < host.peers.count; i++) {
        host.peers.items[i]->link.socket = NULL;
        peer_free(host.peers.items[i]);
    }
    ARRAY_FREE(host.peers);
    broadcast_free(&host);
    rig.console->net.host = NULL;
    rig_stop(&rig);
    return stays;
}

static void play_from_guest(Arena *arena, Text *input)
{
    const Moment moment = take_moment(input);
    Lan *lan = lan_start(arena_copy(arena), (LanDesc){.host_name = "ann"});
    lan_inside(lan)->transfer.began_at = INFINITY; // packing worlds would take most of the time
    lan_call_and_get_in(lan, "bob");
    peer_named(lan_inside(lan), "bob")->need = NEEDS_NOTHING;
    if (moment < AFTER_HANDSHAKE)
        call_until(lan, moment == BEFORE_GREETING ? LINK_NEW : LINK_KEYED);
    else
        lan_call_and_get_in(lan, "eve");
    if (moment == IN_PLAY)
        peer_named(lan_inside(lan), "eve")->is_op = true;
    inject(&lan->callers.items[1]->link, input);
    pass_frames(lan, &lan->host);
    if (moment != IN_PLAY)
        check_nothing_is_cheated(&lan->host, &arena->rig);
    lan_stop(lan);
}

// The host is run by hand, so that it says nothing more of its own.
static Link *answer_until(Lan *lan, Guest *guest, Moment moment)
{
    Host *host = lan_inside(lan);
    Peer *peer = NEW(Peer, 1);
    Socket *socket = NULL;
    for (; !socket; socket = network_accept(host->network)) {
        guest_receive(guest, lan->now);
        network_run(host->network, 0);
    }
    *peer = (Peer){.link = link_new(socket, true, &host->status->traffic, lan->now)};
    ARRAY_PUSH(host->peers, peer);
    while (moment > BEFORE_GREETING && peer->link.stage < LINK_KEYED) {
        guest_receive(guest, lan->now);
        network_run(host->network, 0);
        link_receive(&peer->link, lan->now, &(Error){0});
    }
    if (moment >= AFTER_HANDSHAKE)
        handshake_challenge(&peer->link, &host->identity, &host->lock);
    return &peer->link;
}

// With an order and a command on their way.
static void await_answers(const Rig *rig)
{
    game_act(rig->game, (Order){.type = ORDER_PRESS, .action = ACTION_FORWARD}, &(Error){0});
    rig->game->prediction.sent = rig->game->prediction.unanswered.count;
    guest_of(rig)->asked = 1;
}

// As if that world had been sent, which would take most of the time.
static void begin_play(Rig *rig, const Arena *arena)
{
    Guest *guest = guest_of(rig);
    playback_start(rig->game, "host");
    game_replace_as_guest(rig->game, arena_copy_world(arena),
                          layers_without_recording(&arena->rig.game->layers), FIRST_PLAYER);
    guest->state.stage = GUEST_PLAYING;
    await_answers(rig);
}

static bool read_from_host(Arena *arena, Text *input)
{
    take_moment(input);
    Rig rig = arena_copy(arena);
    Socket socket = {.is_connected = true};
    Guest *guest = rig.console->net.guest = NEW(Guest, 1);
    *guest = (Guest){.game = rig.game,
                     .status = &rig.console->net.status,
                     .state.stage = GUEST_PLAYING,
                     .network = arena->network,
                     .link = {.socket = &socket,
                              .traffic = &rig.console->net.status.traffic,
                              .stage = LINK_OPEN},
                     .has_responded = true};
    rig.game->seat = SEAT_GUEST;
    playback_start(rig.game, "host");
    prediction_restart(&rig.game->prediction, game_player(rig.game));
    await_answers(&rig);
    text_add_bytes(queue_end(&guest->link.inbox), input->bytes, input->length);
    guest_receive(guest, 0);
    guest->ticks_waiting = min_int(guest->ticks_waiting, FRAMES);
    guest_advance(guest, TICK_SECONDS);
    const bool stays = guest->state.stage != GUEST_LOST;
    guest->link.socket = NULL;
    guest->network = NULL;
    rig_stop(&rig);
    return stays;
}

static void play_from_host(Arena *arena, Text *input)
{
    const Moment moment = take_moment(input);
    Lan *lan = lan_start(arena_copy(arena), (LanDesc){.host_name = "ann"});
    Rig *guest = lan_add(lan, arena_copy(arena));
    Link *link = answer_until(
        lan, lan_begin_join(lan, guest, (JoinDesc){.name = "bob", .predicts = true}), moment);
    if (moment == IN_PLAY)
        begin_play(guest, arena);
    inject(link, input);
    lan->stalled = &lan->host;
    pass_frames(lan, guest);
    const char *const questions[] = {"inspect player", "players", "net", "chat", "list", "pack"};
    for (int i = 0; i < COUNT_OF(questions); i++)
        attempt(guest->console, "%s", questions[i]);
    CHECK(HAS(guest->world, Body, game_player(guest->game)), "the guest has no body to see from");
    lan_stop(lan);
}

// In the format, `n` is a number, `f` a float and `s` a string.
static void sow_message(Text *seed, MessageType type, const char *format, ...)
{
    Text body = {0};
    va_list values;
    va_start(values, format);
    for (; *format; format++)
        if (*format == 'n')
            wire_put_number(&body, (uint32_t)va_arg(values, int));
        else if (*format == 'f')
            wire_put_float(&body, (float)va_arg(values, double));
        else
            wire_put_string(&body, va_arg(values, const char *));
    va_end(values);
    wire_put_message(seed, type, &body);
    text_free(&body);
}

// Each follows a zero, which is a tick or an author. One that cannot be read back would end
// the connection.
static void sow_orders_and_chat(const Rig *rig, Text *seed, MessageType type)
{
    Random random = random_stream(1, type);
    for (int i = 0; i < SEED_ORDERS; i++) {
        Text body = {0};
        wire_put_number(&body, 0);
        order_put(&body, rig->world->config, random_order(rig->world, &random));
        Reader reader = wire_reader(&body);
        wire_take_number(&reader, 0);
        order_take(&reader, rig->world->config);
        if (wire_is_done(&reader))
            wire_put_message(seed, type, &body);
        text_free(&body);
    }
    for (ChatType sort = CHAT_SAID; sort <= CHAT_PING; sort++) {
        Text body = {0};
        chat_put(&body, &(ChatLine){.type = sort, .name = "ann", .text = "hello"});
        wire_put_message(seed, MESSAGE_CHAT, &body);
        text_free(&body);
    }
}

static void sow_from_guest(Arena *arena, Text *seed)
{
    text_format(seed, "%c", IN_PLAY);
    sow_message(seed, MESSAGE_PING, "nnn", 1, 2, 3);
    sow_message(seed, MESSAGE_COMMAND, "nsssss", 0, "spawn", "pig", "2", "with", "hp=3");
    sow_message(seed, MESSAGE_COMMAND, "nsss", 0, "set", "golem.hp", "7");
    sow_message(seed, MESSAGE_COMMAND, "nsss", 1, "tp", "3", "3");
    sow_message(seed, MESSAGE_COMMAND, "nss", 0, "step", "2");
    sow_message(seed, MESSAGE_COMMAND, "nss", 0, "kick", "bob");
    sow_message(seed, MESSAGE_MISMATCH, "");
    sow_orders_and_chat(&arena->rig, seed, MESSAGE_ASKED_ORDER);
}

static void sow_from_host(Arena *arena, Text *seed)
{
    Text config = {0};
    text_add(&config, "tape set golem.hp 7\ntape unset pig.hp\n");
    text_format(seed, "%c", IN_PLAY);
    sow_message(seed, MESSAGE_PONG, "nnn", 1, 2, 3);
    sow_message(seed, MESSAGE_MEMBERS, "snn", "bob", 20, 1);
    sow_message(seed, MESSAGE_MODS, "sn", "sheep", 1);
    sow_message(seed, MESSAGE_TICKS, "n", 2);
    sow_message(seed, MESSAGE_REPLY, "ssss", "{\"id\":1}", "text", "warning", "");
    sow_message(seed, MESSAGE_PACE, "nf", 0, 2.0);
    sow_message(seed, MESSAGE_CHECK, "nn", 3, 4);
    sow_orders_and_chat(&arena->rig, seed, MESSAGE_ORDER);
    wire_put_message(seed, MESSAGE_CONFIG, &config);
    sow_message(seed, MESSAGE_TICKS, "n", 1);
    sow_message(seed, MESSAGE_ANSWER, "s", "no");
    text_free(&config);
}

const Target from_guest_target = {.name = "from_guest",
                                  .read = read_from_guest,
                                  .play = play_from_guest,
                                  .one_in = 32,
                                  .sow = sow_from_guest};
const Target from_host_target = {.name = "from_host",
                                 .read = read_from_host,
                                 .play = play_from_host,
                                 .one_in = 32,
                                 .sow = sow_from_host};
