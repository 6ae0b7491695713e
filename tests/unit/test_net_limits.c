// Past each limit of the protocol, that connection is dropped with a reason, and the rest play on.
#include <stdio.h>
#include <string.h>

#include "net/order_wire.h"
#include "runner/test.h"
#include "support/lan.h"

// Its first guest is the one who plays on.
static Lan *start_with_bystander(void)
{
    Lan *lan = lan_start(rig_start((RigDesc){.rows = "....\n....\n....\n....\n"}), (LanDesc){0});
    lan_join(lan, "bob");
    return lan;
}

static void finish_with_bystander(Lan *lan, int desyncs)
{
    run(lan->guests.items[0], "look 42; expect player.yaw == 42");
    lan_check_hashes(lan, desyncs);
    lan_stop(lan);
}

static void send_wishes(Guest *caller, int count, Tick tick)
{
    Text body = {0};
    wire_put_number(&body, (uint32_t)tick);
    order_put(&body, caller->game->world->config, (Order){.type = ORDER_LOOK});
    for (int i = 0; i < count; i++)
        link_send(&caller->link, MESSAGE_ASKED_ORDER, &body);
    text_free(&body);
}

// The body is so many zero bytes.
static void send_blank(Link *link, uint32_t type, int size)
{
    Text body = {.bytes = NEW(char, size + 1), .length = size};
    wire_put_message(&link->outbox, type, &body);
    free(body.bytes);
}

TEST(a_guest_too_many_is_turned_away_until_one_leaves)
{
    Lan *lan = start_with_bystander();
    for (int i = 1; i < MAX_GUESTS; i++) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "guest%d", i);
        lan_call_and_get_in(lan, name);
    }
    lan_check_dropped(lan, lan_call(lan, "late", NULL), "the limit is 16 guests");
    run(&lan->host, "kick guest1");
    lan_call_and_get_in(lan, "late");
    finish_with_bystander(lan, 0);
}

TEST(a_message_that_is_too_long_or_makes_no_sense_ends_its_senders_connection)
{
    Lan *lan = start_with_bystander();
    Guest *caller = lan_call_and_get_in(lan, "eve");
    send_blank(&caller->link, MESSAGE_COMMAND, MAX_GUEST_MESSAGE);
    lan_pass(lan, 0.1f);
    assert_non_null(peer_named(lan_inside(lan), "eve"));
    send_blank(&caller->link, MESSAGE_COMMAND, MAX_GUEST_MESSAGE + 1);
    lan_check_dropped(lan, caller, "longer than the limit of 16384 bytes");
    for (uint32_t type = 0; type <= MESSAGE_TYPE_COUNT; type++) {
        caller = lan_call_and_get_in(lan, "eve");
        send_blank(&caller->link, type, type == MESSAGE_COMMAND ? 0 : 99);
        lan_check_dropped(lan, caller, "cannot be read");
    }
    caller = lan_call_and_get_in(lan, "eve");
    socket_send(caller->link.socket, "\x14\x00twenty bytes of junk", 22);
    lan_check_dropped(lan, caller, "damaged or changed");
    finish_with_bystander(lan, 0);
}

TEST(orders_may_come_at_the_stated_rate_and_no_faster)
{
    Lan *lan = start_with_bystander();
    Guest *caller = lan_call_and_get_in(lan, "eve");
    for (int frame = 0; frame < 10 * TICK_RATE; frame++) {
        send_wishes(caller, frame < 4 ? MESSAGE_BURST / 5 : MESSAGE_RATE / TICK_RATE - 1, 0);
        lan_frame(lan);
    }
    assert_non_null(peer_named(lan_inside(lan), "eve"));
    for (int frame = 0; frame < 5 * TICK_RATE; frame++) {
        send_wishes(caller, 2 * MESSAGE_RATE / TICK_RATE, 0);
        lan_frame(lan);
    }
    lan_check_dropped(lan, caller, "limit of 300 orders a second");
    caller = lan_call_and_get_in(lan, "eve");
    send_wishes(caller, MOST_UNANSWERED + 1, LAST_TICK);
    lan_check_dropped(lan, caller, "waiting than the limit");
    finish_with_bystander(lan, 0);
}

TEST(a_flood_of_chat_is_not_passed_on_and_its_sender_stays)
{
    Lan *lan = start_with_bystander();
    Rig *eve = lan_join(lan, "eve");
    for (int i = 0; i < CHAT_BURST + 5; i++)
        run(eve, "say spam");
    run(eve, "wait 0.2; tap jump");
    assert_int_equal(times_told(lan->guests.items[0], "spam"), CHAT_BURST);
    assert_int_equal(times_told(eve, "the limit is 3 lines a second"), 5);
    finish_with_bystander(lan, 0);
}

static int count_ended(Socket *const *sockets, int count)
{
    int ended = 0;
    for (int step = 0; step < 3; step++) // to connect, to read the greeting, and to find the end
        network_run(sockets[0]->network, 0);
    for (int i = 0; i < count; i++)
        ended += sockets[i]->has_ended;
    return ended;
}

TEST(connections_that_say_nothing_are_limited_in_number_and_time_and_keep_nobody_out)
{
    Lan *lan = start_with_bystander();
    Network *network = network_new(&(Error){0});
    Socket *silent[MAX_HANDSHAKES + 3];
    for (int i = 0; i < COUNT_OF(silent); i++) {
        silent[i] = network_connect(network, &lan->proxy.host, &(Error){0});
        lan_frame(lan);
    }
    lan_pass(lan, 0.1f);
    assert_int_equal(count_ended(silent, COUNT_OF(silent)), 3);
    assert_true(silent[0]->has_ended);
    lan_call_and_get_in(lan, "eve");
    lan_skip(lan, HANDSHAKE_TIME / 2);
    assert_int_equal(count_ended(silent, COUNT_OF(silent)), 4);
    lan_skip(lan, HANDSHAKE_TIME / 2);
    lan_frame(lan);
    assert_int_equal(count_ended(silent, COUNT_OF(silent)), COUNT_OF(silent));
    for (int i = 0; i < COUNT_OF(silent); i++)
        socket_close(silent[i]);
    network_free(network);
    finish_with_bystander(lan, 0);
}

TEST(a_guest_who_reads_nothing_is_dropped_once_too_much_waits_for_it)
{
    enum { MOST_MIB = 64 };
    Lan *lan = start_with_bystander();
    lan->stalled = lan_call_and_get_in(lan, "eve");
    int sent = 0;
    for (Peer *peer; (peer = peer_named(lan_inside(lan), "eve")) && sent < MOST_MIB; sent++) {
        send_blank(&peer->link, MESSAGE_REPLY, 1 << 20);
        lan_pass(lan, 0.05f);
    }
    assert_in_range(sent, MAX_QUEUED_BYTES >> 20, MOST_MIB - 1);
    assert_int_equal(times_told(&lan->host, "eve has left: its connection is too slow"), 1);
    finish_with_bystander(lan, 0);
}

TEST(silence_ends_a_connection_at_either_end)
{
    Lan *lan = start_with_bystander();
    Guest *caller = lan_call_and_get_in(lan, "eve");
    lan->stalled = caller;
    for (int second = 1; second <= (int)GUEST_SILENCE + 1; second++) {
        CHECK(second >= GUEST_SILENCE || peer_named(lan_inside(lan), "eve"), "dropped too soon");
        lan_skip(lan, 1);
    }
    lan->stalled = NULL;
    lan_check_dropped(lan, caller, "nothing was heard from it for 60 s");
    caller = lan_call_and_get_in(lan, "eve");
    lan_pass(lan, 0.5f);
    guest_receive(caller, lan->now + HOST_SILENCE - 1);
    assert_int_not_equal(caller->state.stage, GUEST_LOST);
    guest_receive(caller, lan->now + HOST_SILENCE + 1);
    lan_check_dropped(lan, caller, "has not answered for 30 s");
    finish_with_bystander(lan, 0);
}

TEST(a_guest_cannot_have_the_world_sent_over_and_over)
{
    Lan *lan = start_with_bystander();
    Guest *caller = lan_call_and_get_in(lan, "eve");
    for (int i = 0; i <= MAX_MENDS; i++)
        link_send(&caller->link, MESSAGE_MISMATCH, NULL);
    lan_check_dropped(lan, caller, "more than 5 times in a minute");
    finish_with_bystander(lan, MAX_MENDS);
}

TEST(a_guest_leaves_a_host_that_sends_too_much)
{
    Lan *lan = start_with_bystander();
    Guest *caller = lan_call_and_get_in(lan, "eve");
    Text *outbox = &peer_named(lan_inside(lan), "eve")->link.outbox;
    wire_put_number(outbox, MESSAGE_WORLD);
    wire_put_number(outbox, MAX_HOST_MESSAGE + 1);
    lan_check_dropped(lan, caller, "limit of 256 MiB");
    caller = lan_call_and_get_in(lan, "tom");
    Text ticks = {0};
    wire_put_number(&ticks, LAST_TICK);
    link_send(&peer_named(lan_inside(lan), "tom")->link, MESSAGE_TICKS, &ticks);
    text_free(&ticks);
    lan_check_dropped(lan, caller, "too far behind");
    finish_with_bystander(lan, 0);
}
