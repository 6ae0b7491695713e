// Who gets into a hosted world, and under what name.
#include <stdio.h>
#include <string.h>

#include "net/key_list.h"
#include "runner/test.h"
#include "support/lan.h"

#define PASSWORD "correct horse battery"

static Lan *start_hosting(LanDesc desc)
{
    return lan_start(rig_start((RigDesc){.rows = "....\n....\n....\n....\n"}), desc);
}

static void check_refused(Lan *lan, Rig *guest, JoinDesc desc, const char *expected)
{
    const int players = ROW_COUNT(lan->host.world, Player);
    const char *why = lan_try_join(lan, guest, desc);
    CHECK(why && strstr(why, expected), "%s should be refused for \"%s\", not \"%s\"", desc.name,
          expected, why ? why : "");
    assert_int_equal(ROW_COUNT(lan->host.world, Player), players);
}

static bool contains(const Text *bytes, const char *text)
{
    const int length = (int)strlen(text);
    for (int at = 0; at + length <= bytes->length; at++)
        if (memcmp(bytes->bytes + at, text, (size_t)length) == 0)
            return true;
    return false;
}

TEST(only_the_password_gets_in_and_neither_it_nor_anything_said_is_on_the_wire)
{
    Lan *lan = start_hosting((LanDesc){.password = PASSWORD, .line.delay = 0.01});
    Text wire = {0};
    lan->proxy.tap = &wire;
    Rig *bob = lan_add_game(lan, NULL);
    check_refused(lan, bob, (JoinDesc){.name = "Roberto"}, "has a password");
    check_refused(lan, bob, (JoinDesc){.name = "Roberto", .password = PASSWORD "s"}, "is wrong");
    assert_int_equal(bob->game->loads, 0);
    lan_join_with(lan, bob, (JoinDesc){.name = "Roberto", .password = PASSWORD});
    run(bob, "say meet me at the beacon\nwait 0.2");
    assert_int_equal(times_told(&lan->host, "at the beacon"), 1);
    assert_true(contains(&wire, "Golemwood " GOLEMWOOD_VERSION));
    EACH_WITH (secret, ((const char *const[]){"horse", "Roberto", "beacon", "SQLite", NULL}))
        CHECK(!contains(&wire, secret), "%s can be read on the wire", secret);
    text_free(&wire);
    lan_stop(lan);
}

// It is left in the caller's inbox.
static Message await_challenge(Lan *lan, Guest *caller)
{
    Message message;
    lan->stalled = caller;
    while (queue_peek(&caller->link.inbox, MAX_GUEST_MESSAGE, &message) != PEEK_WHOLE) {
        lan_skip(lan, 0.001);
        network_run(caller->network, 0);
        assert_true(link_receive(&caller->link, lan->now, &(Error){0}));
    }
    lan->stalled = NULL;
    return message;
}

// A guesser that leaves out the stretching, and so is wrong whatever it tries.
static Guest *guess(Lan *lan)
{
    Guest *caller = lan_call(lan, "mallory", NULL);
    Message message = await_challenge(lan, caller);
    Challenge challenge;
    queue_pop(&caller->link.inbox, &message);
    assert_true(handshake_read_challenge(&caller->link, &message.body, &challenge));
    challenge.lock.is_set = false;
    caller->has_responded =
        handshake_respond(&caller->link, &caller->identity, challenge, "mallory", "", &(Error){0});
    link_flush(&caller->link);
    return caller;
}

TEST(guesses_are_looked_at_one_a_second_however_many_are_made_at_once)
{
    enum { GUESSES = 5 };
    Lan *lan = start_hosting((LanDesc){.password = PASSWORD});
    Guest *guessers[GUESSES];
    const double began = lan->now;
    for (int i = 0; i < GUESSES; i++)
        guessers[i] = guess(lan);
    Rig *bob = lan_add_game(lan, NULL);
    lan_call(lan, "ann", PASSWORD);
    for (int i = 0; i < GUESSES; i++) {
        CHECK(!peer_named(lan_inside(lan), "ann"), "a right guess is seen before its turn");
        lan_check_dropped(lan, guessers[i], "the password is wrong");
        CHECK(lan->now >= began + (i + 1) * GUESS_INTERVAL, "guess %d is answered too soon", i);
    }
    lan_join_with(lan, bob, (JoinDesc){.name = "bob", .password = PASSWORD});
    assert_non_null(peer_named(lan_inside(lan), "ann"));
    lan_stop(lan);
}

TEST(a_name_belongs_to_the_key_that_first_used_it_in_any_letter_case_and_after_a_save)
{
    Lan *lan = start_hosting((LanDesc){.host_name = "Ann"});
    Rig *bob = lan_join(lan, "bob");
    Rig *eve = lan_add_game(lan, NULL);
    check_refused(lan, eve, (JoinDesc){.name = "bob"}, "belongs to another");
    check_refused(lan, eve, (JoinDesc){.name = "Ann"}, "the host's own");
    run(bob, "tap jump");
    run(&lan->host, "save ours");
    net_leave(&bob->console->net, "");
    run(&lan->host, "load ours");
    check_refused(lan, eve, (JoinDesc){.name = "BOB"}, "belongs to another");
    lan_join_with(lan, bob, (JoinDesc){.name = "Bob"});
    assert_int_equal(ROW_COUNT(lan->host.world, Player), 2);
    lan_stop(lan);
}

TEST(a_second_game_with_the_same_key_takes_the_place_of_the_first)
{
    Lan *lan = start_hosting((LanDesc){0});
    const Guest *first = lan_call(lan, "bob", NULL);
    lan_pass(lan, 0.2f);
    lan_call(lan, "bob", NULL);
    lan_check_dropped(lan, first, "joined again");
    run(&lan->host, "expect count.player == 1");
    lan_stop(lan);
}

TEST(a_name_stays_its_owners_when_a_species_of_that_name_is_added)
{
    Lan *lan = start_hosting((LanDesc){0});
    Rig *boar = lan_join(lan, "boar");
    rig_put(&lan->host, "config.ini", "[boar]\nextends = pig\n");
    run(&lan->host, "reload");
    lan_join_with(lan, boar, (JoinDesc){.name = "boar"});
    lan_stop(lan);
}

TEST(an_op_is_a_name_with_its_key_and_stays_one_after_leaving)
{
    Lan *lan = start_hosting((LanDesc){0});
    run(&lan->host, "save empty");
    Rig *bob = lan_join(lan, "bob");
    run(&lan->host, "op bob");
    lan_join_with(lan, bob, (JoinDesc){.name = "bob"});
    run(bob, "god on");
    run(&lan->host, "kick bob enough; load empty");
    lan_check_dropped(lan, guest_of(bob), "kicked out: enough");
    Rig *other = lan_join(lan, "bob");
    check_says(other, "god on", "only an op", true);
    run(&lan->host, "op bob; deop bob");
    check_says(other, "op bob", "only an op", true);
    lan_stop(lan);
}

TEST(a_ban_keeps_a_key_out_under_any_name_until_it_is_lifted)
{
    Lan *lan = lan_start(rig_start((RigDesc){0}), (LanDesc){.host_name = "ann"});
    Rig *bob = lan_join(lan, "bob");
    Rig *eve = lan_join(lan, "eve");
    refuse(&lan->host, "ban ann", "is the host");
    refuse(&lan->host, "deop ann", "is the host");
    refuse(&lan->host, "unban eve", "is banned");
    run(&lan->host, "ban EVE");
    lan_check_dropped(lan, guest_of(eve), "banned");
    const char *const names[] = {"eve", "other", NULL};
    EACH_WITH (name, names) {
        const char *why = lan_try_join(lan, eve, (JoinDesc){.name = name});
        assert_true(why && strstr(why, "banned"));
    }
    run(bob, "tap jump");
    run(&lan->host, "unban Eve");
    lan_join_with(lan, eve, (JoinDesc){.name = "eve"});
    lan_stop(lan);
}

TEST(a_host_whose_key_has_changed_is_warned_of_or_refused)
{
    Lan *lan = start_hosting((LanDesc){.line.delay = 0.01});
    Rig *bob = lan_join(lan, "bob");
    JoinDesc desc = {.name = "bob", .fears_new_key = true};
    lan_join_with(lan, bob, desc);
    net_leave(&lan->host.console->net, "");
    rig_remove(&lan->host, "net/key");
    lan_host(lan, (LanDesc){0});
    check_refused(lan, bob, desc, "has changed");
    check_refused(lan, bob, desc, "has changed");
    desc.fears_new_key = false;
    for (int i = 0; i < 2; i++) {
        lan_join_with(lan, bob, desc);
        assert_int_equal(times_told(bob, "has changed"), 1);
    }
    lan_stop(lan);
}

TEST(another_version_is_refused_with_both_named)
{
    Lan *lan = start_hosting((LanDesc){0});
    Link *link = &lan_call(lan, "bob", NULL)->link;
    link->greeting.bytes[strlen("Golemwood ")] = '9';
    lan_check_dropped(lan, lan->callers.items[0], "the host has Golemwood " GOLEMWOOD_VERSION);
    lan_check_dropped(lan, lan->callers.items[0], "this is Golemwood 9.");
    assert_int_equal(ROW_COUNT(lan->host.world, Player), 1);
    lan_stop(lan);
}

TEST(a_signature_by_another_key_or_for_another_link_is_refused)
{
    Lan *lan = start_hosting((LanDesc){0});
    Guest *forger = lan_call(lan, "bob", NULL);
    forger->identity.public_key[0] ^= 1;
    lan_check_dropped(lan, forger, "credentials");
    Guest *relayed = lan_call(lan, "bob", NULL);
    await_challenge(lan, relayed);
    relayed->link.transcript[0] ^= 1;
    lan_check_dropped(lan, relayed, "did not prove");
    assert_int_equal(ROW_COUNT(lan->host.world, Player), 1);
    lan_stop(lan);
}

TEST(a_name_is_text_or_is_refused)
{
    static const char *const bad[] = {
        "",    "7",      " bob",   "a\nb", "\033[2Jbob", "a\xc2\x9bz", "a\xe2\x80\xaez\xe2\x80\xac",
        "pig", "player", "Player", "all",  "@a",         "it's \"x\"", NULL};
    static const char *const odd[] = {"%s%n",   "../../key", "O'Neil", "\"Bob\"", "a;quit",
                                      "#1 fan", "돼지",      "a.b",    "--help",  NULL};
    Lan *lan = start_hosting((LanDesc){0});
    EACH_WITH (name, bad)
        lan_check_dropped(lan, lan_call(lan, name, NULL), "name");
    assert_int_equal(ROW_COUNT(lan->host.world, Player), 1);
    EACH_WITH (name, odd) {
        const Guest *caller = lan_call(lan, name, NULL);
        const char *quote = strchr(name, '"') ? "'" : "\"";
        lan_pass(lan, 0.1f);
        run(&lan->host, "op %s%s%s", quote, name, quote);
        char *ops = net_file(lan->host.folder, "ops.txt");
        CHECK(key_list_find(ops, name).text[0], "%s is not kept as an op", name);
        free(ops);
        run(&lan->host, "as %s%s%s tap jump; kick %s%s%s", quote, name, quote, quote, name, quote);
        lan_check_dropped(lan, caller, "kicked");
        assert_int_equal(times_told(&lan->host, name), 3);
    }
    lan_call(lan, "a\xffz", NULL);
    lan_pass(lan, 0.1f);
    assert_int_equal(times_told(&lan->host, "a?z has joined"), 1);
    lan_stop(lan);
}

TEST(chat_stays_text_and_goes_under_its_authors_name)
{
    Lan *lan = start_hosting((LanDesc){0});
    Rig *bob = lan_join(lan, "bob");
    Guest *eve = lan_call(lan, "eve", NULL);
    lan_pass(lan, 0.1f);
    guest_say(
        eve, &(ChatLine){.name = "bob", .text = "\033[2J\a\r\n* x \xff \xc2\x9b %s%n \"q\"; quit"});
    run(bob, "wait 0.1; say it's 100%% \"true\"; #1\nwait 0.1");
    const char *defused = "<eve> ?[2J???* x ? ? %s%n \"q\"; quit\n<bob> it's 100% \"true\"; #1";
    check_says(&lan->host, "chat", defused, false);
    check_says(bob, "chat", defused, false);
    guest_say(eve, &(ChatLine){.type = CHAT_NEWS, .text = "bob is now an op"});
    lan_check_dropped(lan, eve, "cannot be read");

    Peer *peer = peer_named(lan_inside(lan), "bob");
    Text body = {0};
    chat_put(&body, &(ChatLine){.name = "\033]0;", .text = "\033[31mred"});
    link_send(&peer->link, MESSAGE_CHAT, &body);
    text_free(&body);
    peer_drop(lan_inside(lan), peer, "\033[1mbye\n%n");
    lan_check_dropped(lan, guest_of(bob), "?[1mbye?%n");
    check_says(bob, "chat", "<?]0;> ?[31mred", false);
    lan_stop(lan);
}
