#include "support/lan.h"

#include <sched.h>
#include <string.h>

#include "console/hosting.h"

#define PATIENCE 20.0 // seconds

// However long a world takes to be packed, it takes none of the test's time.
static void wait_for_packing(const Host *host)
{
    while (host && host->transfer.thread && !thread_is_done(host->transfer.thread))
        sched_yield();
}

static void run_guest(const Lan *lan, Rig *rig, double seconds)
{
    Guest *guest = guest_of(rig);
    game_show_prediction(rig->game, false);
    guest_receive(guest, lan->now);
    guest_advance(guest, seconds);
    guest_send(guest, lan->now);
    game_show_prediction(rig->game, guest->predicts);
}

static void run_host(Lan *lan, bool ticks)
{
    Net *net = &lan->host.console->net;
    net_receive(net, lan->now);
    if (ticks)
        game_step(lan->host.game);
    net_send(net, lan->now);
    wait_for_packing(net->host);
}

static void run_frame(Lan *lan, double seconds, bool ticks)
{
    lan->now += seconds;
    if (lan->stalled != &lan->host)
        run_host(lan, ticks);
    proxy_run(&lan->proxy, lan->now);
    for (int i = 0; i < lan->guests.count; i++)
        if (guest_of(lan->guests.items[i]) && lan->guests.items[i] != lan->stalled)
            run_guest(lan, lan->guests.items[i], seconds);
    for (int i = 0; i < lan->callers.count; i++) {
        if (lan->callers.items[i] == lan->stalled)
            continue;
        guest_receive(lan->callers.items[i], lan->now);
        guest_send(lan->callers.items[i], lan->now);
    }
    proxy_run(&lan->proxy, lan->now);
}

void lan_frame(Lan *lan)
{
    run_frame(lan, TICK_SECONDS, !lan->host.game->paused);
}

void lan_pass(Lan *lan, float seconds)
{
    for (Tick tick = 0; tick < ticks_in(seconds); tick++)
        lan_frame(lan);
}

void lan_skip(Lan *lan, double seconds)
{
    run_frame(lan, seconds, false);
}

static void wait_as_guest(void *context)
{
    lan_frame(context);
}

static void wait_as_host(void *context)
{
    run_frame(context, TICK_SECONDS, true);
}

void lan_host(Lan *lan, LanDesc desc)
{
    const HostDesc hosting = {.address = {"127.0.0.1", 0},
                              .password = desc.password ? desc.password : "",
                              .name = desc.host_name};
    Error error;
    CHECK(console_host(lan->host.console, hosting, &error), "%s", error.message);
    lan->proxy.host.port = lan_inside(lan)->address.port;
}

Lan *lan_start(Rig host, LanDesc desc)
{
    Lan *lan = NEW(Lan, 1);
    Error error;
    process_prepare();
    *lan = (Lan){.host = host, .now = 1000};
    lan->host.pass_time = (StepHook){wait_as_host, lan};
    if (!desc.host_name)
        game_serve(host.game);
    CHECK(proxy_open(&lan->proxy, 0, 0, desc.line, &error), "%s", error.message);
    lan_host(lan, desc);
    return lan;
}

void lan_stop(Lan *lan)
{
    for (int i = 0; i < lan->callers.count; i++)
        guest_close(lan->callers.items[i]);
    for (int i = 0; i < lan->guests.count; i++) {
        rig_stop(lan->guests.items[i]);
        free(lan->guests.items[i]);
    }
    ARRAY_FREE(lan->callers);
    ARRAY_FREE(lan->guests);
    status_free(&lan->callers_status);
    proxy_close(&lan->proxy);
    rig_stop(&lan->host);
    free(lan);
}

Rig *lan_add(Lan *lan, Rig game)
{
    Rig *rig = NEW(Rig, 1);
    *rig = game;
    rig->pass_time = (StepHook){wait_as_guest, lan};
    ARRAY_PUSH(lan->guests, rig);
    return rig;
}

Rig *lan_add_game(Lan *lan, const char *config)
{
    return lan_add(lan, rig_start((RigDesc){.rows = "..\n..\n", .config = config}));
}

static Guest *open_guest(const Lan *lan, Game *game, NetStatus *status, JoinDesc desc)
{
    Error error;
    if (desc.address.port == 0)
        desc.address = lan->proxy.line.delay > 0 ? lan->proxy.address : lan->proxy.host;
    desc.password = desc.password ? desc.password : "";
    Guest *guest = guest_open(game, status, &desc, &error);
    CHECK(guest, "%s", error.message);
    return guest;
}

Guest *lan_begin_join(Lan *lan, Rig *guest, JoinDesc desc)
{
    Net *net = &guest->console->net;
    game_show_prediction(guest->game, false);
    net_leave(net, "");
    net->guest = open_guest(lan, guest->game, &net->status, desc);
    return net->guest;
}

const char *lan_try_join(Lan *lan, Rig *guest, JoinDesc desc)
{
    const Net *net = &guest->console->net;
    lan_begin_join(lan, guest, desc);
    for (const double end = lan->now + PATIENCE; net->guest->state.stage == GUEST_JOINING;
         lan_frame(lan))
        CHECK(lan->now < end, "%s is neither let in nor turned away", desc.name);
    return net_is_lost(net) ? net->guest->state.why.message : NULL;
}

void lan_join_with(Lan *lan, Rig *guest, JoinDesc desc)
{
    const char *why = lan_try_join(lan, guest, desc);
    CHECK(!why, "%s cannot join: %s", desc.name, why ? why : "");
}

Rig *lan_join(Lan *lan, const char *name)
{
    Rig *guest = lan_add_game(lan, NULL);
    lan_join_with(lan, guest, (JoinDesc){.name = name});
    return guest;
}

Guest *lan_call(Lan *lan, const char *name, const char *password)
{
    Guest *caller = open_guest(lan, lan->host.game, &lan->callers_status,
                               (JoinDesc){.name = name, .password = password});
    ARRAY_PUSH(lan->callers, caller);
    return caller;
}

Guest *lan_call_and_get_in(Lan *lan, const char *name)
{
    Guest *caller = lan_call(lan, name, NULL);
    while (!peer_named(lan_inside(lan), name)) {
        CHECK(caller->state.stage != GUEST_LOST, "%s", caller->state.why.message);
        lan_frame(lan);
    }
    return caller;
}

void lan_check_hashes(Lan *lan, int desyncs)
{
    const bool was_paused = lan->host.game->paused;
    const LineQuality line = lan->proxy.line;
    lan->host.game->paused = true;
    lan_pass(lan, (float)(0.6 + 3 * (line.delay + line.jitter)));
    assert_int_equal(lan->host.console->net.status.desyncs, desyncs);
    for (int i = 0; i < lan->guests.count; i++) {
        Rig *guest = lan->guests.items[i];
        if (!guest_of(guest) || guest_of(guest)->state.stage != GUEST_PLAYING)
            continue;
        const bool was_shown = game_show_prediction(guest->game, false);
        CHECK(world_hash(guest->world) == world_hash(lan->host.world),
              "%s, at tick %d, differs from the host, at %d", guest_of(guest)->name,
              guest->world->tick, lan->host.world->tick);
        game_show_prediction(guest->game, was_shown);
    }
    lan->host.game->paused = was_paused;
}

void lan_check_dropped(Lan *lan, const Guest *guest, const char *expected)
{
    for (const double end = lan->now + PATIENCE; guest->state.stage != GUEST_LOST; lan_frame(lan))
        CHECK(lan->now < end, "%s is not dropped for \"%s\"", guest->name, expected);
    CHECK(strstr(guest->state.why.message, expected), "%s is dropped for \"%s\", not \"%s\"",
          guest->name, guest->state.why.message, expected);
}

int times_told(const Rig *rig, const char *text)
{
    int64_t cursor = 0;
    int count = 0;
    for (const ChatLine *line; (line = chat_next(&rig->console->net.status.chat, &cursor));)
        count += strstr(line->text, text) != NULL;
    return count;
}

Text lan_ask_directly(Lan *lan, Rig *guest, PlayerNumber speaker, const char *words)
{
    char *copy = string_clone(words);
    char *cursor = copy;
    Strings pieces = {0};
    for (const char *piece; (piece = string_next_piece(&cursor, '|'));)
        ARRAY_PUSH(pieces, string_clone(piece));
    const int ticket = guest_ask(guest_of(guest), speaker, &pieces);
    while (!guest_has_reply(guest_of(guest), ticket))
        lan_frame(lan);
    Reply reply = guest_take_reply(guest_of(guest), ticket);
    const Text error = reply.error;
    reply.error = (Text){0};
    reply_free(&reply);
    strings_free(&pieces);
    free(copy);
    return error;
}
