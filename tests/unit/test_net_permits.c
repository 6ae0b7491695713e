// What a host lets its guests do.
#include <stdio.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

#include "app/window/commands.h"
#include "console/select.h"
#include "net/order_wire.h"
#include "runner/test.h"
#include "support/lan.h"
#include "support/random_orders.h"
#include "support/saves.h"

// Paused, so that only an order changes the hash.
static Lan *start_paused(Rig host)
{
    Lan *lan = lan_start(host, (LanDesc){0});
    console_add_commands(lan->host.console, window_commands);
    run(&lan->host, "pause on");
    return lan;
}

// As a game that checks nothing would. True if the host refuses it.
static bool is_refused(Lan *lan, Rig *guest, Order order)
{
    const Chat *chat = &guest->console->net.status.chat;
    const int64_t told = chat->count;
    Prediction *prediction = &guest->game->prediction;
    ARRAY_PUSH(prediction->unanswered, (AskedOrder){.order = order});
    while (prediction->unanswered.count > 0) {
        CHECK(!net_is_lost(&guest->console->net), "%s", guest_of(guest)->state.why.message);
        lan_frame(lan);
    }
    return chat->count > told;
}

static bool can_be_read(const Config *config, Order order)
{
    Text bytes = {0};
    order_put(&bytes, config, order);
    Reader reader = wire_reader(&bytes);
    order_take(&reader, config);
    text_free(&bytes);
    return wire_is_done(&reader);
}

TEST(every_order_that_keys_and_a_mouse_cannot_give_is_refused_from_one_who_is_no_op)
{
    Lan *lan = start_paused(rig_busy(1, NULL));
    Rig *bob = lan_join(lan, "bob");
    Random random = random_stream(1, 1);
    const uint64_t hash = world_hash(lan->host.world);
    for (int type = ORDER_ADD_PLAYER; type < ORDER_TYPE_COUNT; type++)
        for (int tried = 0; tried < 3;) {
            const Order order = random_order(bob->world, &random);
            if ((int)order.type != type || !can_be_read(bob->world->config, order))
                continue;
            CHECK(is_refused(lan, bob, order) &&
                      times_told(bob, "only ") == times_told(bob, "") - 1,
                  "order %d is not refused as a cheat", type);
            tried++;
        }
    assert_int_equal(world_hash(lan->host.world), hash);
    run(&lan->host, "op bob; wait 0.1");
    assert_false(is_refused(lan, bob, (Order){.type = ORDER_GOD, .on = true}));
    assert_true(is_refused(lan, bob, (Order){.type = ORDER_ADD_PLAYER, .name = "x", .key = "k"}));
    assert_true(is_refused(lan, bob, (Order){.type = ORDER_NAME_PLAYER, .name = "x"}));
    lan_stop(lan);
}

TEST(the_host_sets_an_orders_author)
{
    Lan *lan = start_paused(rig_start((RigDesc){0}));
    run(&lan->host, "players add ann");
    Rig *bob = lan_join(lan, "bob");
    const PlayerNumber ann = player_number(bob->world, named(bob, "ann"));
    assert_false(is_refused(lan, bob, (Order){.type = ORDER_LOOK, .author = ann, .look.yaw = 77}));
    run(&lan->host, "expect bob.yaw == 77; expect ann.yaw != 77");
    Text error = lan_ask_directly(lan, bob, ann, "look|77");
    assert_string_equal(text_string(&error), "only an op can act as another player");
    text_free(&error);
    run(&lan->host, "op bob");
    run(bob, "as ann look 55; expect ann.yaw == 55");
    error = lan_ask_directly(lan, bob, MAX_PLAYERS - 1, "look|77");
    assert_string_equal(text_string(&error), "that player is not in the world");
    text_free(&error);
    lan_stop(lan);
}

TEST(creative_mode_lets_a_guest_take_what_its_pack_offers_and_no_more)
{
    Lan *lan = start_paused(rig_start((RigDesc){.config = "[world]\nmode = creative\n"}));
    Rig *bob = lan_join(lan, "bob");
    const Config *config = bob->world->config;
    Order spawn = {.type = ORDER_SPAWN,
                   .spawn = {.kind = config_find(config, "pig"), .count = 1, .place = SPAWN_AHEAD}};
    assert_false(
        is_refused(lan, bob, (Order){.type = ORDER_GIVE, .item = {config_find(config, "log"), 9}}));
    assert_false(is_refused(lan, bob, spawn));
    spawn.spawn.count = 5000;
    assert_true(is_refused(lan, bob, spawn));
    assert_true(is_refused(lan, bob, (Order){.type = ORDER_KILL, .kill.whom.type = SELECT_ALL}));
    lan_stop(lan);
}

// Of every command that changes more than a player's own keys and mouse can, a line that would.
static const char *const cheats[] = {"gamemode creative",
                                     "difficulty hard",
                                     "rewind 0.1",
                                     "replay",
                                     "record a",
                                     "spawn pig ahead 3",
                                     "summon pig ahead 3",
                                     "kill ann",
                                     "pause off",
                                     "step",
                                     "timescale 2",
                                     "time 23:00",
                                     "places add way_cairn at 20 20",
                                     "assault thorn_raid",
                                     "scene flat",
                                     "play a",
                                     "tape begin 1",
                                     "players add tom",
                                     "players remove ann",
                                     "players name tom",
                                     "set pig.hp 1",
                                     "set bob.hp 900",
                                     "pig.hp 1",
                                     "reset pig.hp",
                                     "tp 9 9",
                                     "teleport 9 9",
                                     "god on",
                                     "noclip on",
                                     "notarget on",
                                     "fill wall 1 1 2 2",
                                     "hurt ann 5",
                                     "move ann 9 9",
                                     "weather rain",
                                     "save a",
                                     "load a",
                                     "op bob",
                                     "deop ann",
                                     "kick ann",
                                     "ban ann",
                                     "unban ann",
                                     "give stone",
                                     "give ann stone",
                                     "showcase a",
                                     NULL};

// And those that anyone may have the host run.
static const char *const fair_commands[] = {"order", "name", "dial",   "rune",    "pins", "build",
                                            "write", "look", "press",  "release", "tap",  "respawn",
                                            "hint",  "hold", "select", "craft",   "slot", NULL};

static bool is_among_cheats(const char *name)
{
    EACH_WITH (cheat, cheats)
        if (strcspn(cheat, " ") == strlen(name) && string_starts_with(cheat, name))
            return true;
    return false;
}

static void refuse_in_every_way(Lan *lan, Rig *guest, const char *line)
{
    char *script = rig_write(guest, "cheat.gw", line, (int)strlen(line));
    char *words = string_clone(line);
    Text indirect = {0};
    refuse(guest, line, "");
    run(guest, "alias cheat %s", line);
    refuse(guest, "cheat", "");
    text_format(&indirect, "exec %s", script);
    refuse(guest, indirect.bytes, "");
    text_truncate(&indirect, 0);
    text_format(&indirect, "as ann %s", line);
    refuse(guest, indirect.bytes, "");
    for (char *space = words; (space = strchr(space, ' '));)
        *space = '|';
    EACH_WITH (prefix, ((const char *const[]){"", "as|ann|", "exec|", NULL})) {
        text_truncate(&indirect, 0);
        text_format(&indirect, "%s%s", prefix, words);
        Text error = lan_ask_directly(lan, guest, guest->game->own, indirect.bytes);
        CHECK(strstr(text_string(&error), "only an op") ||
                  strstr(text_string(&error), "does not run that for a guest"),
              "to %s the host says \"%s\"", indirect.bytes, text_string(&error));
        text_free(&error);
    }
    text_free(&indirect);
    free(words);
    free(script);
}

TEST(one_who_is_no_op_cannot_cheat_or_act_as_another_by_any_command_alias_or_script)
{
    Lan *lan = start_paused(rig_start((RigDesc){0}));
    run(&lan->host, "players add ann; alias cheat god on");
    Rig *bob = lan_join(lan, "bob");
    run(&lan->host, "wait 0.5");
    lan_check_hashes(lan, 0);
    ARRAY_EACH (const Command, command, lan->host.console->commands)
        CHECK(command->runs_on == RUNS_ON_GUEST || is_among_cheats(command->name) ||
                  name_index(fair_commands, command->name) >= 0 ||
                  !console_find_command(bob->console, command->name),
              "%s is in neither list", command->name);
    const uint64_t hash = world_hash(lan->host.world);
    EACH_WITH (cheat, cheats)
        refuse_in_every_way(lan, bob, cheat);
    EACH_WITH (line, ((const char *const[]){"as ann look 5", "as ann slot 1 drop",
                                            "as ann pins add 1 1", NULL}))
        refuse(bob, line, "only an op can act as another");
    refuse(bob, "as ann say hi", "own name");
    assert_int_equal(world_hash(lan->host.world), hash);
    assert_int_equal(lan->host.game->reconfigurations, 0);
    assert_true(lan->host.game->paused && lan->host.game->timescale == 1);
    assert_false(peer_named(lan_inside(lan), "bob")->is_op);
    lan_stop(lan);
}

// The world lets its first player reach anything, and on a server that can be a guest.
TEST(no_guest_touches_what_is_out_of_reach_or_anothers)
{
    Rig host = rig_start((RigDesc){0});
    run(&host, "players name ann");
    Lan *lan = start_paused(host);
    EACH_WITH (name, ((const char *const[]){"ann", "bob", NULL})) {
        Rig *guest = lan_join(lan, name);
        run(&lan->host,
            "kill all; spawn signpost at 20 20 as s; spawn workbench at 22 22\n"
            "spawn bound_golem at 24 20 as g with owner=%s; spawn chest at 20 24 as c\n"
            "as %s give rune_of_home; as %s tp 21 21",
            name, name, name);
        run(guest, "write s near; order g stay; look at c; tap use");
        run(&lan->host, "step 2; as %s slot chest 1 click; as %s tp 36 20; wait 0.1", name, name);
        lan_check_hashes(lan, 0);
        refuse(guest, "write s far", "out of reach");
        refuse(guest, "rune g 1 rune_of_home", "out of reach");
        refuse(guest, "slot chest 1 click", "no chest is open");
        run(&lan->host, "as %s tp 110 110", name);
        lan_check_hashes(lan, 0);
        refuse(guest, "order g follow", "out of reach");
        refuse(guest, "name g Rex", "out of reach");
        refuse(guest, "dial g guard_range 5", "out of reach");
    }
    run(&lan->host, "as ann tp 25 21");
    lan_check_hashes(lan, 0);
    refuse(lan->guests.items[0], "order g follow", "not yours");
    lan_stop(lan);
}

TEST(a_signs_text_is_taken_or_refused_alike_alone_and_shared)
{
    static const char *const texts[] = {
        "--hex s 610a62",      "--hex s 611b62", "--hex s 61ff62", "--hex s 6109",
        "s \"%s%n it's; #1\"", "s 돼지",         "s \"\"",         NULL};
    Rig alone = rig_start((RigDesc){0});
    Lan *lan = start_paused(rig_start((RigDesc){0}));
    Rig *bob = lan_join(lan, "bob");
    run(&alone, "spawn signpost ahead 2 as s");
    run(&lan->host, "as bob spawn signpost ahead 2 as s");
    EACH_WITH (text, texts) {
        char line[MAX_LINE];
        snprintf(line, sizeof line, "write %s", text);
        CHECK(!run_line(&alone, line) == !run_line(bob, line), "`%s` is treated otherwise", line);
        const Writing *ours = FIND(alone.world, Writing, named(&alone, "s"));
        const Writing *theirs = FIND(bob->world, Writing, named(bob, "s"));
        assert_string_equal(ours ? ours->text : "", theirs ? theirs->text : "");
    }
    refuse(bob, "write --hex s 610a62", "control character");
    rig_stop(&alone);
    lan_stop(lan);
}

// How often anything with `bait` in its name has been opened, made or changed since the last call.
static int count_bites(int watcher)
{
    _Alignas(struct inotify_event) char events[16 << 10];
    int bites = 0;
    for (ssize_t size; (size = read(watcher, events, sizeof events)) > 0;)
        for (const char *at = events; at < events + size;) {
            const struct inotify_event *event = (const void *)at;
            bites += event->len > 0 && strstr(event->name, "bait");
            at += sizeof *event + event->len;
        }
    return bites;
}

// Each folder that the game reads from gets a file of the sort that it would read there.
static int lay_baits(const Rig *host)
{
    static const char *const files[] = {"bait",
                                        "saves/bait.save",
                                        "recordings/bait.gw",
                                        "models/bait.model",
                                        "sounds/bait.wav",
                                        "elsewhere/bait.brain",
                                        "elsewhere/bait.ini",
                                        NULL};
    const int watcher = inotify_init1(IN_NONBLOCK);
    EACH_WITH (file, files) {
        char *path = rig_write(host, file, "#\n", 2);
        char *folder = path_folder(path);
        assert_true(inotify_add_watch(watcher, folder, IN_ALL_EVENTS) >= 0);
        free(folder);
        free(path);
    }
    count_bites(watcher);
    return watcher;
}

static void offer(Lan *lan, Rig *guest, const char *start, const char *file)
{
    Text words = {0};
    text_format(&words, "%s%s", start, file);
    Text error = lan_ask_directly(lan, guest, guest->game->own, words.bytes);
    text_free(&error);
    text_free(&words);
}

TEST(not_even_an_op_can_make_the_host_read_or_write_a_file_of_their_choosing)
{
    static const char *const starts[] = {"set|pig.model|",        "set|pig.brain|",
                                         "set|pig.death_sound|",  "set|p.model|",
                                         "set|p.brain|",          "spawn|pig|with|model=",
                                         "spawn|pig|with|brain=", "mods|on|",
                                         "record|start|",         "bench|paths|",
                                         "scene|flat|brain|",     "as|bob|exec|",
                                         "tape|brain|",           NULL};
    Lan *lan = start_paused(rig_start((RigDesc){0}));
    Rig *bob = lan_join(lan, "bob");
    run(&lan->host, "op bob; spawn pig at 9 9 as p");
    const int watcher = lay_baits(&lan->host);
    char *path = path_join(lan->host.folder, "bait");
    const char *const files[] = {"bait", path, "../elsewhere/bait", "new_bait", NULL};
    EACH_WITH (file, files) {
        EACH_WITH (start, starts)
            offer(lan, bob, start, file);
        ARRAY_EACH (const Command, command, lan->host.console->commands) {
            char start[NAME_SIZE];
            snprintf(start, sizeof start, "%s|", command->name);
            offer(lan, bob, start, file);
            CHECK(count_bites(watcher) == 0, "%s is touched, by `%s` at the latest", file, start);
        }
    }
    assert_false(net_is_lost(&bob->console->net));
    run(&lan->host, "exec %s", path);
    assert_true(count_bites(watcher) > 0);
    close(watcher);
    free(path);
    lan_stop(lan);
}

TEST(an_op_cannot_change_the_hosts_own_keys_or_video)
{
    Lan *lan = start_paused(rig_start((RigDesc){0}));
    Rig *bob = lan_join(lan, "bob");
    run(&lan->host, "op bob");
    EACH_WITH (words, ((const char *const[]){"keys.jump|k", "KEYS.jump=k", "\"keys.jump\"|k",
                                             "video.fieldOfView|90", "world.threads|7",
                                             "keys|.jump|k", NULL}))
        offer(lan, bob, "set|", words);
    offer(lan, bob, "reset|", "audio.volume");
    assert_int_equal(lan->host.game->reconfigurations, 0);
    run(bob, "set keys.jump k; expect keys.jump == k");
    run(&lan->host, "expect keys.jump != k");
    lan_stop(lan);
}

static void try_every_command(Rig *rig)
{
    // The last would write in the working folder.
    static const char *const left_out[] = {"quit", "exit", "trace", NULL};
    static const char *const arguments[] = {"",
                                            "player",
                                            "p",
                                            "stone",
                                            "1",
                                            "~ ~",
                                            "p 5",
                                            "p ~ ~1",
                                            "on",
                                            "at p",
                                            "pig",
                                            "wall ~ ~ ~1 ~1",
                                            "forward",
                                            "add ~ ~",
                                            "add way_cairn",
                                            "thorn_raid",
                                            "player.x > 0",
                                            "p follow",
                                            "@a stone",
                                            "skip",
                                            NULL};
    ARRAY_EACH (const Command, command, rig->console->commands)
        EACH_WITH (words, arguments) {
            char line[MAX_LINE];
            snprintf(line, sizeof line, "%s %s", command->name, words);
            if (name_index(left_out, command->name) >= 0)
                continue;
            if (!select_named(rig->world, NOBODY, "p").id)
                run(rig, "spawn pig at 5 5 as p");
            run_line(rig, line);
        }
}

TEST(every_command_can_be_typed_at_a_server_which_has_no_body)
{
    Lan *lan = start_paused(rig_start((RigDesc){0}));
    try_every_command(&lan->host);
    refuse(&lan->host, "tp 1 1", "as NAME");
    assert_false(HAS(lan->host.world, Body, first_player(lan->host.world)));
    lan_stop(lan);
}

TEST(every_command_can_be_typed_at_a_guest_which_keeps_the_hosts_hash)
{
    Lan *lan = start_paused(rig_start((RigDesc){0}));
    Rig *bob = lan_join(lan, "bob");
    console_add_commands(bob->console, window_commands);
    run(&lan->host, "op bob");
    try_every_command(bob);
    assert_false(net_is_lost(&bob->console->net));
    lan_check_hashes(lan, 0);
    lan_stop(lan);
}

TEST(to_a_servers_guest_player_means_themselves)
{
    Lan *lan = start_paused(rig_start((RigDesc){0}));
    Rig *bob = lan_join(lan, "bob");
    run(&lan->host,
        "as bob tp 9 8; hurt bob 10; as bob expect player.x == 9; expect player.radius > 0");
    run(bob,
        "look 5; expect player.hp == 90; expect player.inventory.pickaxe == 1; inspect player");
    assert_string_equal(cJSON_GetStringValue(
                            cJSON_GetObjectItem(cJSON_GetObjectItem(bob->reply, "entity"), "kind")),
                        "player");
    lan_stop(lan);
}
