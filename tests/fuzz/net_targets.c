#include "fuzz/net_targets.h"

#include "fuzz/targets.h"
#include "game/playback.h"
#include "net/order_wire.h"
#include "support/lan.h"
#include "support/random_orders.h"

enum { FRAMES = 6, SEED_ORDERS = 60 };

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

static void check_nothing_is_cheated(const Lan *lan, const Rig *original)
{
    const World *world = lan->host.world;
    CHECK(!lan->host.game->paused && lan->host.game->timescale == 1, "time has been changed");
    CHECK(kind_named(&lan->host, "golem")->hp == kind_named(original, "golem")->hp,
          "the config has been changed");
    CHECK(ROW_COUNT(world, Mind) <= ROW_COUNT(original->world, Mind), "something has been spawned");
    CHECK(peer_named(lan_inside(lan), "bob"), "another guest has been dropped");
}

void feed_from_guest(Rig *rig, Text *input)
{
    const Moment moment = take_moment(input);
    Lan *lan = lan_start(fuzz_copy(rig), (LanDesc){.host_name = "ann"});
    lan_inside(lan)->transfer.began_at = INFINITY; // packing worlds would take most of the time
    lan_call_and_get_in(lan, "bob");
    peer_named(lan_inside(lan), "bob")->lack = LACKS_NOTHING;
    if (moment < AFTER_HANDSHAKE)
        call_until(lan, moment == BEFORE_GREETING ? LINK_NEW : LINK_KEYED);
    else
        lan_call_and_get_in(lan, "eve");
    if (moment == IN_PLAY)
        peer_named(lan_inside(lan), "eve")->is_op = true;
    inject(&lan->callers.items[1]->link, input);
    pass_frames(lan, &lan->host);
    if (moment != IN_PLAY)
        check_nothing_is_cheated(lan, rig);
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

// As if that world had been sent, which would take most of the time; with an order and a command
// on their way.
static void begin_play(Rig *rig, const Rig *original)
{
    Guest *guest = guest_of(rig);
    playback_start(rig->game, "host");
    game_replace_as_guest(rig->game, fuzz_copy_world(original),
                          layers_without_recording(&original->game->layers), FIRST_PLAYER);
    guest->state.stage = GUEST_PLAYING;
    game_act(rig->game, (Order){.type = ORDER_PRESS, .action = ACTION_FORWARD}, &(Error){0});
    rig->game->prediction.sent = rig->game->prediction.unanswered.count;
    guest->asked = 1;
}

void feed_from_host(Rig *rig, Text *input)
{
    const Moment moment = take_moment(input);
    Lan *lan = lan_start(fuzz_copy(rig), (LanDesc){.host_name = "ann"});
    Rig *guest = lan_add(lan, fuzz_copy(rig));
    Link *link = answer_until(
        lan, lan_begin_join(lan, guest, (JoinDesc){.name = "bob", .predicts = true}), moment);
    if (moment == IN_PLAY)
        begin_play(guest, rig);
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

void sow_from_guest(Rig *rig, Text *seed)
{
    text_format(seed, "%c", IN_PLAY);
    sow_message(seed, MESSAGE_PING, "nnn", 1, 2, 3);
    sow_message(seed, MESSAGE_COMMAND, "nsssss", 0, "spawn", "pig", "2", "with", "hp=3");
    sow_message(seed, MESSAGE_COMMAND, "nsss", 0, "set", "golem.hp", "7");
    sow_message(seed, MESSAGE_COMMAND, "nsss", 1, "tp", "3", "3");
    sow_message(seed, MESSAGE_COMMAND, "nss", 0, "step", "2");
    sow_message(seed, MESSAGE_COMMAND, "nss", 0, "kick", "bob");
    sow_message(seed, MESSAGE_MISMATCH, "");
    sow_orders_and_chat(rig, seed, MESSAGE_WISH);
}

void sow_from_host(Rig *rig, Text *seed)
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
    sow_orders_and_chat(rig, seed, MESSAGE_ORDER);
    wire_put_message(seed, MESSAGE_CONFIG, &config);
    sow_message(seed, MESSAGE_TICKS, "n", 1);
    sow_message(seed, MESSAGE_ANSWER, "s", "no");
    text_free(&config);
}
