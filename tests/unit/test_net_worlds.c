// A guest's world stays the same as the host's, whatever is done to either.
#include <string.h>

#include "runner/test.h"
#include "sim/query/players.h"
#include "support/invariants.h"
#include "support/lan.h"
#include "support/party.h"
#include "support/random_orders.h"
#include "support/saves.h"

#define SMALL_ISLAND "[world]\nsize = 192\nwildlife_interval = 1\n"

static const LineQuality slow_line = {.delay = 0.075, .jitter = 0.04};

static Lan *start_server(void)
{
    return lan_start(rig_start((RigDesc){0}), (LanDesc){0});
}

static void check_playing(const Rig *guest)
{
    CHECK(guest_of(guest)->state.stage == GUEST_PLAYING, "%s", guest_of(guest)->state.why.message);
}

TEST(a_guest_has_the_hosts_hash_after_joining_orders_pause_step_rewind_and_load)
{
    Lan *lan = lan_start(rig_busy(1, NULL), (LanDesc){.host_name = "Ann"});
    Rig *bob = lan_join(lan, "bob");
    lan_check_hashes(lan, 0);
    run(bob, "look 90; press forward; press attack; wait 1");
    run(&lan->host, "save before; op bob");
    lan_check_hashes(lan, 0);

    run(bob, "pause on");
    const Tick paused_at = bob->world->tick;
    run(bob, "wait 0.2; step 7");
    assert_int_equal(bob->world->tick, paused_at + 7);
    run(bob, "rewind 0.5");
    assert_int_equal(bob->world->tick, paused_at + 7 - ticks_in(0.5f));
    lan_check_hashes(lan, 0);
    run(bob, "pause off; spawn pig 3 ahead 4; wait 0.3");

    Rig *eve = lan_join(lan, "eve");
    run(&lan->host, "load before");
    run(eve, "tap jump; wait 0.3; expect eve.hp > 0");
    lan_check_hashes(lan, 0);
    check_playing(bob);
    lan_stop(lan);
}

TEST(a_line_is_answered_once_it_has_happened_in_the_guests_own_copy)
{
    Lan *lan = lan_start(rig_start((RigDesc){0}), (LanDesc){.line = slow_line});
    Rig *bob = lan_join(lan, "bob");
    run(&lan->host, "op bob");
    run(bob, "give stone 3; expect player.inventory.stone == 3; spawn pig ahead 3");
    assert_int_equal(cJSON_GetArraySize(cJSON_GetObjectItem(bob->reply, "ids")), 1);
    run(bob, "expect count.pig == 1; set pig.hp 77; expect pig.hp == 77; pause on; wait 0.5");
    refuse(bob, "craft axe", "stick");
    run(bob, "net");
    CHECK_NEAR(cJSON_GetNumberValue(cJSON_GetObjectItem(bob->reply, "ping_ms")), 210, 70);
    lan_stop(lan);
}

TEST(a_step_that_is_too_long_for_a_guest_changes_nothing)
{
    Lan *lan = start_server();
    Rig *bob = lan_join(lan, "bob");
    run(&lan->host, "op bob");
    check_says(bob, "step 100000", "at most 600", true);
    assert_false(lan->host.game->paused);
    lan_stop(lan);
}

TEST(a_line_on_its_way_is_still_its_authors_after_a_load_has_renumbered_the_players)
{
    Lan *lan = start_server();
    run(&lan->host, "save empty; players add tom; pause on");
    Rig *bob = lan_join(lan, "bob");
    run(&lan->host, "load empty; players add eve; players add sue");
    run(bob, "look 123");
    run(&lan->host, "expect bob.yaw == 123");
    lan_stop(lan);
}

TEST(the_hosts_changes_to_config_brains_and_mods_reach_every_guest)
{
    const RigDesc desc = {.config = "[pig]\nbrain = test\n", .brain = "state idle\n  do stand\n"};
    Lan *lan = lan_start(rig_start(desc), (LanDesc){0});
    run(&lan->host, "spawn pig at 70 70 as p");
    Rig *bob = lan_join(lan, "bob");
    run(bob, "expect p.state == idle");
    rig_write_brain(&lan->host, "test", "state roam\n  do wander\n");
    run(&lan->host, "reload; set boar.extends pig; set boar.hp 80; spawn boar at 60 60 as b");
    run(bob, "wait 0.5; expect p.state == roam; expect b.hp == 80");
    run(&lan->host, "mods on cloud_sheep; spawn cloud_sheep 3 at 60 70; reset boar.hp; wait 0.5");
    Rig *eve = lan_join(lan, "eve");
    run(bob, "expect count.cloud_sheep == 3; expect boar.hp != 80");
    run(&lan->host, "mods off cloud_sheep; wait 0.5");
    lan_check_hashes(lan, 0);
    run(&lan->host, "mods on cloud_sheep; wait 0.5");
    run(eve, "expect count.cloud_sheep == 3");
    lan_check_hashes(lan, 0);
    check_playing(bob);
    lan_stop(lan);
}

TEST(a_guest_is_told_once_by_name_of_a_mod_whose_pictures_it_lacks)
{
    Lan *lan = start_server();
    rig_put(&lan->host, "mods/plain/a.ini", "[pig]\nhp = 9\n");
    run(&lan->host, "reload; mods on cloud_sheep");
    Rig *bob = lan_join(lan, "bob");
    Rig *eve = lan_add_game(lan, NULL);
    run(eve, "mods on cloud_sheep");
    lan_join_with(lan, eve, (JoinDesc){.name = "eve"});
    run(&lan->host, "mods on tower_defence; wait 0.2");
    assert_int_equal(times_told(bob, "lacks the models and sounds of the host's mod cloud_sheep"),
                     1);
    assert_int_equal(times_told(bob, "mod plain, which needs nothing"), 1);
    assert_int_equal(times_told(eve, "cloud_sheep"), 0);
    assert_int_equal(times_told(eve, "tower_defence"), 1);
    lan_stop(lan);
}

static void change_own_settings(Rig *guest, Random *random)
{
    static const char *const lines[] = {
        "set video.field_of_view 90", "reset video.field_of_view", "bind k jump", "reload",
        "set world.threads 2",        "mods on tower_defence",     "writeconfig"};
    run(guest, "%s", lines[random_below(random, COUNT_OF(lines))]);
}

TEST(a_guests_own_config_brains_and_mods_count_for_nothing_in_the_hosts_world)
{
    const RigDesc island = {.map = "island", .seed = 2, .config = SMALL_ISLAND};
    Lan *lan = lan_start(rig_start(island), (LanDesc){0});
    Rig *bob = lan_add_game(lan, "[aardvark]\nextends = pig\n[pig]\nwalk_speed = 3\n[player]\n"
                                 "walk_speed = 9\n[world]\ngravity = 5\nmode = creative\n");
    rig_write_brain(bob, "pig", "state idle\n  do stand\n");
    run(bob, "mods on cloud_sheep; set deer.hp 1");
    lan_join_with(lan, bob, (JoinDesc){.name = "bob"});
    run(&lan->host, "as bob spawn golem ahead 8; as bob spawn pig 3 ahead 5");
    run(bob, "press forward; press jump; press turn_left; expect player.walk_speed < 9");
    Random random = random_stream(1, 1);
    for (int i = 0; i < soak(7, 200); i++) {
        change_own_settings(bob, &random);
        lan_pass(lan, 0.4f);
    }
    lan_check_hashes(lan, 0);
    check_playing(bob);
    lan_stop(lan);
}

// Those in net/ apart.
static uint64_t stamp_files(const char *folder)
{
    Strings paths = folder_list(folder, NULL);
    uint64_t stamp = 0;
    for (int i = 0; i < paths.count; i++)
        if (strcmp(path_file_name(paths.items[i]), "net") != 0)
            stamp = hash_mix(stamp, file_stamp(paths.items[i]));
    strings_free(&paths);
    return stamp;
}

TEST(a_host_changes_none_of_a_guests_config_keys_bindings_or_files)
{
    const char *hosts = "[keys]\njump = k\n[video]\nfield_of_view = 100\n[pig]\nhp = 5\n";
    Lan *lan = lan_start(rig_start((RigDesc){.config = hosts}), (LanDesc){.host_name = "Ann"});
    Rig *bob = lan_add_game(lan, "[keys]\njump = j\n[pig]\nhp = 7\n");
    run(bob, "bind p hash\nwriteconfig; save own");
    const uint64_t files = stamp_files(bob->folder);
    lan_join_with(lan, bob, (JoinDesc){.name = "bob"});
    run(&lan->host, "set audio.volume 0.1; bind p quit\nas bob bind o quit\nset pig.radius 0.3");
    run(bob, "wait 0.2; expect pig.hp == 5; expect pig.radius == 0.3; writeconfig");
    run(bob, "expect keys.jump == j; expect video.field_of_view == 70; expect audio.volume > 0.1");
    assert_int_equal(bob->console->bindings.count, 1);
    check_says(bob, "bind p", "hash", false);

    Text line = {0};
    text_add(&line, "tape set keys.jump k\n");
    link_send(&peer_named(lan_inside(lan), "bob")->link, MESSAGE_CONFIG, &line);
    text_free(&line);
    lan_check_dropped(lan, guest_of(bob), "keys.jump");
    assert_int_equal(stamp_files(bob->folder), files);
    net_leave(&bob->console->net, "");
    run(bob, "load own; expect pig.hp == 7; expect pig.radius != 0.3; expect keys.jump == j");
    lan_stop(lan);
}

TEST(a_guest_that_differs_is_mended_and_counted_and_its_report_names_the_field)
{
    Lan *lan = start_server();
    run(&lan->host, "spawn rock at 70 70 as r");
    Rig *bob = lan_join(lan, "bob");
    Rig *eve = lan_join(lan, "eve");
    GET(bob->world, Health, named(bob, "r"))->wounds = 1;
    lan_pass(lan, 3);
    lan_check_hashes(lan, 1);
    run(bob, "net");
    assert_int_equal(cJSON_GetNumberValue(cJSON_GetObjectItem(bob->reply, "desyncs")), 1);
    assert_int_equal(eve->console->net.status.desyncs, 0);
    Text report = {0};
    char *path = net_file(bob->folder, "desync.txt");
    assert_true(file_read_text(path, 1, &report, &(Error){0}));
    CHECK(strstr(report.bytes, "first:\n\nHealth.wounds of rock") &&
              strstr(report.bytes, ": 1 here, and 0 there"),
          "%s", report.bytes);
    assert_int_equal(times_told(bob, "in Health.wounds, and is mended"), 1);
    text_free(&report);
    free(path);
    lan_stop(lan);
}

TEST(whatever_the_host_does_at_random_guests_who_join_at_any_moment_keep_its_hash)
{
    for (int seed = 1; seed <= soak(1, 60); seed++) {
        Lan *lan = lan_start(rig_busy((uint64_t)seed, NULL), (LanDesc){.host_name = "Host"});
        Random random = random_stream((uint64_t)seed, 2);
        Rig *bob = lan_join(lan, "bob");
        Rig *eve = lan_add_game(lan, NULL);
        for (int i = 0; i < soak(240, 1500); i++) {
            const Order order = random_order(lan->host.world, &random);
            game_order(lan->host.game, &order, NULL, &(Error){0});
            if (i % 10 == 0)
                meddle_at_random(&lan->host, &random);
            if (i % 170 == 120)
                lan_join_with(lan, eve, (JoinDesc){.name = "eve"});
            if (i % 400 == 399)
                run(&lan->host, "rewind 1; replay 0.5; pause off");
            lan_frame(lan);
        }
        lan_check_hashes(lan, 0);
        check_playing(bob);
        lan_stop(lan);
    }
}

static void act_at_random(Rig *guest, Random *random)
{
    Order order = random_order(guest->world, random);
    if (order.type == ORDER_HANDLE && random_below(random, 2))
        order.handle.slot = FIRST_CHEST_SLOT + random_below(random, 3);
    if (order_is_play(&order))
        game_act(guest->game, order, &(Error){0});
}

TEST(a_guest_who_predicts_random_input_through_delay_never_desyncs)
{
    for (int seed = 1; seed <= soak(1, 60); seed++) {
        Lan *lan = lan_start(rig_busy((uint64_t)seed, seed % 3 ? NULL : "[world]\nmode=creative\n"),
                             (LanDesc){.line = slow_line});
        Random random = random_stream((uint64_t)seed, 3);
        Rig *bob = lan_add_game(lan, NULL);
        lan_join_with(lan, bob, (JoinDesc){.name = "bob", .predicts = true});
        run(&lan->host, "as bob give bow; as bob give arrow 50; as bob give wall 20");
        for (int i = 0; i < soak(400, 4000); i++) {
            act_at_random(bob, &random);
            if (i % 150 == 0)
                attempt(lan->host.console, "as bob spawn chest ahead 2");
            if (i % 200 == 100)
                lan->proxy.line.stall_until = lan->now + 0.7;
            if (i % 1000 == 999)
                run(&lan->host, "rewind 1; pause off");
            lan_frame(lan);
        }
        CHECK(bob->game->prediction.lead > 0, "nothing is predicted");
        lan_pass(lan, 1);
        lan_check_hashes(lan, 0);
        check_playing(bob);
        assert_int_equal(bob->game->prediction.unanswered.count, 0);
        lan_stop(lan);
    }
}

TEST(two_who_take_one_stack_or_leave_with_it_lifted_from_an_open_chest_lose_and_double_nothing)
{
    Lan *lan = lan_start(rig_start((RigDesc){0}), (LanDesc){.line = slow_line});
    Rig *guests[] = {lan_add_game(lan, NULL), lan_add_game(lan, NULL)};
    const JoinDesc descs[] = {{.name = "bob", .predicts = true}, {.name = "eve", .predicts = true}};
    const Order take = {.type = ORDER_HANDLE, .handle = {FIRST_CHEST_SLOT, HANDLING_CLICK}};
    for (int i = 0; i < 2; i++)
        lan_join_with(lan, guests[i], descs[i]);
    run(&lan->host,
        "spawn chest at 20 20 as c; as bob tp 20 22; as eve tp 22 20; as bob look at c\n"
        "as eve look at c; as bob tap use; as eve tap use; wait 0.1\n"
        "as bob give stone 40; as bob slot 2 shift; wait 0.5");
    for (int i = 0; i < 2; i++) {
        assert_true(game_act(guests[i]->game, take, &(Error){0}));
        assert_int_equal(
            GET(guests[i]->world, Inventory, game_player(guests[i]->game))->counts[SLOT_LIFTED],
            40);
    }
    lan_pass(lan, 1);
    assert_int_equal(count_everywhere(lan->host.world, "stone"), 40);
    proxy_cut(&lan->proxy);
    lan_pass(lan, 0.2f);
    int carried = 0;
    for (int i = 0; i < 2; i++) {
        lan_join_with(lan, guests[i], descs[i]);
        const Entity who = named(&lan->host, descs[i].name);
        carried += GET(lan->host.world, Inventory, who)->counts[1];
        assert_int_equal(GET(lan->host.world, Player, who)->opened.id, 0);
    }
    assert_int_equal(carried, 40);
    assert_int_equal(count_everywhere(lan->host.world, "stone"), 40);
    lan_check_hashes(lan, 0);
    lan_stop(lan);
}

TEST(a_guest_who_is_killed_and_joins_at_once_or_the_next_day_has_one_body_and_all_that_was_theirs)
{
    Lan *lan = lan_start(rig_start((RigDesc){0}), (LanDesc){.line = slow_line});
    Rig *bob = lan_join(lan, "bob");
    run(&lan->host, "as bob tp 30 40; as bob give bed; as bob give stone 7\n"
                    "as bob spawn bound_golem at 33 40 as g with owner=bob");
    run(bob, "order g stay; hold bed; look 0 -35; tap attack; wait 0.2");
    const Entity who = named(bob, "bob");
    const Entity bed = GET(bob->world, Player, who)->bed;
    assert_true(bed.id);
    for (int day = 0; day < 2; day++) {
        lan->proxy.line.stall_until = lan->now + 0.5; // so that the host still has the old game
        if (day == 1) {
            run(&lan->host, "save night");
            net_leave(&lan->host.console->net, "");
            run(&lan->host, "load night");
            lan_host(lan, (LanDesc){0});
        }
        lan_join_with(lan, bob, (JoinDesc){.name = "bob"});
        run(bob,
            "expect count.player == 1; expect player.inventory.stone == 7\n"
            "expect player.x == 30; expect player.z == 40; expect g.owner == %u",
            who.id);
        assert_int_equal(GET(bob->world, Player, game_player(bob->game))->bed.id, bed.id);
    }
    lan_check_hashes(lan, 0);
    lan_stop(lan);
}

TEST(nobody_waits_for_a_guest_who_stalls_and_it_stops_walking_and_then_catches_up)
{
    Lan *lan = start_server();
    Rig *bob = lan_join(lan, "bob");
    Rig *eve = lan_join(lan, "eve");
    run(bob, "press forward");
    lan->stalled = bob;
    const Tick began = lan->host.world->tick;
    run(eve, "wait 8; tap jump");
    assert_in_range(lan->host.world->tick - began, ticks_in(8), ticks_in(8.2f));
    assert_in_range(bob->world->tick, 0, began);
    assert_int_equal(GET(eve->world, Player, named(eve, "bob"))->held, 0);
    lan->stalled = NULL;
    lan_check_hashes(lan, 0);
    check_playing(bob);
    lan_stop(lan);
}

static int count_creatures_near(const World *world, Entity who)
{
    int count = 0;
    for (int row = 0; row < creature_count(world); row++)
        count += HAS(world, Mind, creature_in_row(world, row)) &&
                 distance_between(world, who, creature_in_row(world, row)) < 90;
    return count;
}

// The land that is furthest from a point, as the props that stand on it show.
static Vec2 furthest_land(const World *world, Vec2 from)
{
    Vec2 furthest = from;
    for (int row = 0; row < ROW_COUNT(world, Body); row++) {
        const Body *body = ROW(world, Body, row);
        if (body->kind == config_find(world->config, "tree") &&
            vec2_distance(flat(body->position), from) > vec2_distance(furthest, from))
            furthest = flat(body->position);
    }
    return furthest;
}

TEST(a_guest_whose_line_stalls_is_out_of_harms_way_and_comes_back_as_they_were)
{
    Lan *lan = start_server();
    Rig *bob = lan_join(lan, "bob");
    Rig *eve = lan_join(lan, "eve");
    run(&lan->host, "as bob give log 7; as bob tp 20 20; wait 20");
    lan->stalled = bob;
    lan_pass(lan, 6);
    run(&lan->host, "spawn golem 3 at 20 20; wait 20; kill creatures");
    assert_int_equal(times_told(eve, "bob's connection has stalled"), 1);
    assert_true(lan->host.console->net.status.ping_ms > 20000);
    lan->stalled = NULL;
    run(bob, "tap jump; expect player.hp == 100; expect player.inventory.log == 7; "
             "expect player.x == 20");
    lan_check_hashes(lan, 0);
    assert_int_equal(times_told(eve, "bob is back"), 1);
    check_playing(bob);
    lan_stop(lan);
}

TEST(a_last_defender_who_stalls_stays_and_so_does_the_raid)
{
    Lan *lan = start_server();
    Rig *bob = lan_join(lan, "bob");
    run(&lan->host,
        "set thorn_raid.warning_time 1; as bob god on; as bob assault thorn_raid; wait 20");
    lan->stalled = bob;
    run(&lan->host, "wait 8");
    assert_int_equal(lan->host.world->progress.assault.stage, ASSAULT_UNDER_WAY);
    lan_stop(lan);
}

TEST(after_a_rewind_only_an_ops_key_gives_up_what_was_undone)
{
    Lan *lan = start_server();
    Rig *bob = lan_join(lan, "bob");
    Rig *eve = lan_join(lan, "eve");
    const Game *game = lan->host.game;
    const Order press = {.type = ORDER_PRESS, .action = ACTION_BACK};
    run(&lan->host, "op eve; as bob press forward; as eve press left; wait 3; rewind 1");
    lan_pass(lan, 1);
    assert_true(game_act(bob->game, press, &(Error){0}));
    assert_true(game_act(eve->game, (Order){.type = ORDER_LOOK}, &(Error){0}));
    lan_pass(lan, 1);
    assert_true(game->paused && timeline_has_undone(&game->timeline, game->world));
    assert_int_equal(times_told(bob, "until the host or an op moves"), 1);
    assert_true(game_act(eve->game, press, &(Error){0}));
    lan_pass(lan, 1);
    assert_false(game->paused || timeline_has_undone(&game->timeline, game->world));
    assert_int_equal(GET(game->world, Player, named(&lan->host, "bob"))->held, 0);
    assert_int_equal(GET(game->world, Player, named(&lan->host, "eve"))->held, 1U << ACTION_BACK);
    lan_check_hashes(lan, 0);
    lan_stop(lan);
}

TEST(a_server_that_an_op_has_left_paused_goes_on_but_not_one_that_its_console_paused)
{
    for (int by_op = 0; by_op <= 1; by_op++) {
        Lan *lan = start_server();
        Rig *eve = lan_join(lan, "eve");
        run(&lan->host, "op eve");
        run(by_op ? eve : &lan->host, "pause on");
        run(&lan->host, "kick eve");
        lan_skip(lan, 50);
        assert_true(lan->host.game->paused);
        lan_skip(lan, 20);
        assert_int_equal(lan->host.game->paused, !by_op);
        lan_stop(lan);
    }
}

TEST(the_island_spawns_and_is_dangerous_round_each_of_two_guests_who_are_far_apart)
{
    const RigDesc island = {
        .map = "island", .seed = 1, .config = "[world]\nsize = 320\nwildlife_interval = 0.2\n"};
    Lan *lan = lan_start(rig_start(island), (LanDesc){0});
    Rig *bob = lan_join(lan, "bob");
    lan_call(lan, "eve", NULL);
    lan_pass(lan, 0.2f);
    const Vec2 far = furthest_land(lan->host.world, place_of(&lan->host, "bob"));
    run(&lan->host, "as eve tp %.0f %.0f; expect distance.bob.eve > 180; kill creatures; wait 6",
        (double)far.x + 1, (double)far.z);
    EACH_WITH (name, ((const char *const[]){"bob", "eve", NULL})) {
        CHECK(count_creatures_near(bob->world, named(bob, name)) > 0, "nothing lives near %s",
              name);
        run(&lan->host, "as %s spawn golem ahead 2 as g_%s; as %s look at g_%s; as %s tap attack",
            name, name, name, name, name);
    }
    run(bob, "wait 3; expect bob.hp < 100; expect eve.hp < 100");
    lan_check_hashes(lan, 0);
    lan_stop(lan);
}
