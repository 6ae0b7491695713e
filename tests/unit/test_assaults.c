// Raids and the siege: when they come, what losing costs, and what is kept of them.
#include "runner/test.h"
#include "sim/query/assault.h"

#include "support/invariants.h"
#include "support/maps.h"

#define HASTY                                                                                      \
    "[world]\nsize = 192\nwildlife_interval = 9999\nrewind_time = 0\n[assault]\ndelay = 1\n"       \
    "warning_time = 3\n"

static Rig start_island(const char *more)
{
    Text config = {0};
    text_format(&config, HASTY "%s", more);
    Rig rig = rig_start((RigDesc){.map = "island", .seed = 3, .config = config.bytes});
    text_free(&config);
    run(&rig, "kill animal");
    return rig;
}

TEST(a_raid_is_announced_and_then_comes_from_the_way_that_was_given)
{
    Rig rig = start_island("");
    const World *world = rig.world;
    run(&rig, "god on\nwait 5\nexpect player.assault == none\nkill moss_keeper\nwait 3\n"
              "expect player.assault == announced\nexpect count.sapling == 0");
    const Assault foretold = world->progress.assault;
    run(&rig, "wait 2.5\nexpect player.assault == under_way");
    assert_true(ROW_COUNT(world, Raider) > 0);
    const Vec2 way = vec2_sub(flat(position_of(world, OWNER(world, Raider, 0))), foretold.goal);
    CHECK_NEAR(angle_between(foretold.bearing, yaw_of(way)), 0, 45);
    assert_true(vec2_length(way) > 20);
    rig_stop(&rig);
}

TEST(no_raid_comes_in_peace_in_creative_mode_or_in_the_laboratory)
{
    static const char *const worlds[] = {"[world]\npeaceful = true\n", "[world]\nmode = creative\n",
                                         "", NULL};
    EACH_WITH (more, worlds) {
        Rig rig = more[0] ? start_island(more) : rig_start((RigDesc){.config = HASTY});
        run(&rig, "give heart 3\nwait 8\nexpect player.assault == none\nexpect count.raider == 0");
        rig_stop(&rig);
    }
}

TEST(a_death_loses_a_raid_and_not_the_game)
{
    Rig rig = start_island("");
    run(&rig, "give heart 2\nwait 8\nexpect count.sapling > 0\nkill player\nwait 0.2\nexpect "
              "count.sapling == 0\n"
              "expect player.raids == 1\nrespawn\nwait 8\nexpect count.shellback > 0\nexpect "
              "player.quest == seeking");
    assert_int_equal(rig.world->progress.raids_beaten, 0);
    rig_stop(&rig);
}

// Whatever else is left of a raid dies here by command, so that only its leader can lose it.
TEST(no_raid_is_beaten_until_its_leader_is_and_towers_do_not_touch_that)
{
    static const char *const leaders[RUINS] = {"briar_king", "reef_mother", "cinder_ram"};
    Rig rig = start_island("[thorn_raid]\nduration = 20\n[tide_raid]\nduration = 20\n"
                           "[ember_raid]\nduration = 20\n");
    const Cell home = cell_at(place_of(&rig, "player"));
    run(&rig, "god on\nfill arrow_tower %d %d %d %d hollow", home.x - 3, home.z - 3, home.x + 3,
        home.z + 3);
    for (int i = 0; i < RUINS; i++) {
        const bool is_slain = i == 1;
        run(&rig, "give heart\nwait 22\nexpect count.%s == 1", leaders[i]);
        for (int row = 0; row < ROW_COUNT(rig.world, Raider); row++) {
            const Entity raider = OWNER(rig.world, Raider, row);
            const bool leads = kind_of(rig.world, raider)->title[0];
            assert_true(!leads || GET(rig.world, Health, raider)->wounds == 0);
            if (is_alive(rig.world, raider) && (is_slain || !leads))
                run(&rig, "kill %u", raider.id);
        }
        run(&rig, "wait 3.5\nexpect player.raids == %d", i + 1);
        assert_int_equal(rig.world->progress.raids_beaten >> (i + 1), is_slain);
    }
    rig_stop(&rig);
}

TEST(there_is_no_sleeping_through_a_raid)
{
    Rig rig = start_island("");
    run(&rig, "spawn bed ahead 2 as b\ngive heart\ntime 23:00\nwait 2.5\nlook at b\ntap use\nwait "
              "0.2\ntap use\nwait 0.2\n"
              "expect player.assault == announced\nexpect player.hour > 22");
    rig_stop(&rig);
}

static void light_the_beacon(Rig *rig)
{
    const Entity beacon = rig->world->progress.beacon;
    const vec3s site = position_of(rig->world, beacon);
    run(rig, "tp %g %g\nlook at %u\ntap use\nwait 0.1\nexpect player.quest == burning",
        (double)site.x, (double)site.z + 3, beacon.id);
}

TEST(a_lost_night_is_taken_up_again_from_its_last_lull)
{
    Rig rig = start_island("[siege]\nduration = 100\n[siege_swarm]\ncount = 5\n");
    run(&rig, "god on\ngive heart 3");
    light_the_beacon(&rig);
    run(&rig, "wait 9\ntp 1 1\nwait 0.1\nexpect player.quest == seeking");
    light_the_beacon(&rig);
    run(&rig, "expect player.hour < 22.1\nexpect player.hour >= 22\nwait 10\nkill raider\nwait "
              "2\ntp 1 1\nwait 0.1");
    light_the_beacon(&rig);
    run(&rig, "expect player.hour > 22.7\nwait 5\nexpect count.ashling == 0");
    rig_stop(&rig);
}

TEST(the_sky_clears_for_the_beacon)
{
    Rig rig = start_island("");
    run(&rig, "god on\ngive heart 3\nweather fog");
    assert_int_equal(rig.world->weather.now, WEATHER_FOG);
    light_the_beacon(&rig);
    assert_int_equal(rig.world->weather.now, WEATHER_CLEAR);
    rig_stop(&rig);
}

TEST(only_a_raid_that_was_not_beaten_comes_back_in_the_siege)
{
    Rig rig = start_island(
        "[thorn_raid]\nduration = 10\n[siege]\nduration = 40\n[siege_wave]\ndistance = 30\n"
        "[siege_swarm]\ncount = 0\n[siege_throwers]\ncount = 0\n");
    run(&rig, "god on\ngive heart\nwait 12.5\nkill raider\nwait 0.2\nexpect player.raids == 1");
    run(&rig, "give heart\nwait 7\nkill player\nwait 0.2\nexpect player.raids == 2");
    run(&rig, "respawn\nwait 0.1\ngive heart 3");
    light_the_beacon(&rig);
    run(&rig, "wait 7.5\nexpect count.sapling == 0\nwait 9\nexpect count.shellback > 0");
    rig_stop(&rig);
}

TEST(a_move_that_does_no_harm_is_only_a_mark)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "spawn charge_path ahead 3 facing 180\nwait 1\nexpect count.charge_path == 1\nwait "
              "1\nexpect count.charge_path == 0");
    assert_int_equal(GET(rig.world, Health, game_player(rig.game))->struck_at, NEVER);
    rig_stop(&rig);
}

TEST(a_siege_goes_on_alike_after_a_save)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig,
        "god on\nspawn beacon ahead 3 as b\ngive heart 3\nlook at b\ntap use\nwait 0.1\n"
        "fill spikes 58 58 70 70 hollow\nspawn arrow_tower at 66.5 66.5\nspawn slinger 3 ahead 20\n"
        "time 23:45\nwait 3\nhold ember_gauntlet\nlook 90 -5\ntap attack\nwait 0.4\nsave "
        "%s/night.save",
        rig.folder);
    assert_true(ROW_COUNT(rig.world, Hazard) > 0 && ROW_COUNT(rig.world, Raider) > 50);
    run(&rig, "wait 4");
    const uint64_t hash = world_hash(rig.world);
    run(&rig, "load %s/night.save\nwait 4", rig.folder);
    assert_true(world_hash(rig.game->world) == hash);
    rig_stop(&rig);
}

TEST(a_ditch_far_out_does_not_keep_the_siege_off)
{
    Rows rows = rows_filled('W');
    rows_fill(&rows, 0, 0, 5, 5, '.');
    rows_fill(&rows, 10, 10, 54, 54, '.');
    Rig rig = rig_start((RigDesc){
        .rows = rows.text, .config = "[siege_swarm]\ncount = 40\ndistance = 45\nspread = 360\n"});
    run(&rig, "god on\nspawn beacon ahead 3 as b\ngive heart 3\nlook at b\ntap use\nwait 12");
    assert_true(assault_strength(rig.world) > 10);
    for (int row = 0; row < ROW_COUNT(rig.world, Raider); row++)
        assert_true(position_of(rig.world, OWNER(rig.world, Raider, row)).x > 9);
    rig_stop(&rig);
}

TEST(a_charge_into_a_pillar_breaks_it_and_one_into_a_wall_breaks_through)
{
    static const char config[] = "[bull]\nextends = ember_keeper\nbrain = test\n";
    static const char brain[] = "extends ember_keeper\nchoice pick\nto paw when hp > 0\n";
    Rig rig = rig_start((RigDesc){.config = config, .brain = brain});
    run(&rig, "spawn basalt_pillar at 64.5 60.5\nspawn bull at 64.5 50.5 facing 180 as k with "
              "aggro_range=20 needs_sight=false walk_speed=0\n"
              "wait 4.2\nexpect k.reeling == true\nexpect count.basalt_pillar == 0\nexpect "
              "player.hp == 100");
    check_says(&rig, "why k", "it is reeling", false);
    run(&rig, "kill all\nfill wall 61 60 68 60\nspawn bull at 64.5 50.5 facing 180 as k with "
              "aggro_range=20 needs_sight=false walk_speed=0\n"
              "wait 4.5\nexpect k.reeling == false\nexpect count.wall < 8\nexpect player.hp == 30");
    rig_stop(&rig);
}

TEST(the_gifts_open_cliffs_and_water)
{
    Rows rows = rows_filled('.');
    rows_fill(&rows, 10, 10, 50, 29, 'W');
    Rig rig = rig_start((RigDesc){.rows = rows.text});
    run(&rig, "give tide_conch\ntp 30 31\nlook 0\npress forward\nwait 2\nrelease forward\nexpect "
              "player.z < 24\n"
              "expect player.state != swim\npress crouch\nwait 30\nexpect player.state == "
              "swim\nexpect player.breath == 100\n"
              "release crouch\nwait 2\nexpect player.state == ground.idle");
    for (int x = 0; x <= MAP_SIDE; x++)
        for (int z = 45; z <= MAP_SIDE; z++)
            terrain_set_corner(rig.world->terrain, (Cell){x, z},
                               min_float(4 * (float)(z - 44), 12));
    run(&rig, "tp 30 42\nlook 180\npress forward\nwait 5\nexpect player.y < 1\ngive "
              "root_staff\nwait 4.5\nexpect player.y == 12\n"
              "look 0\nwait 7\nexpect player.y < 1\nexpect player.hp == 100");
    rig_stop(&rig);
}

TEST(raiders_whose_goal_is_bare_ground_gather_there_and_do_not_run_round_the_first)
{
    Random random = random_stream(1, 0);
    for (int i = 0; i < soak(6, 100); i++) {
        Rig rig = rig_start((RigDesc){.seed = (uint64_t)i});
        const int count = 2 + random_below(&random, i % 3 == 2 ? 14 : 5);
        run(&rig, "notarget on");
        for (int n = 0; n < count; n++)
            run(&rig, "spawn sapling at 30.5 30.5 as s%d\nmove s%d %d %d\nstep", n, n,
                20 + random_below(&random, 20), 40 + random_below(&random, 10));
        run(&rig, "wait 45");
        check_watchdog(&rig);
        for (int row = 0; row < creature_count(rig.world); row++) {
            const Entity raider = creature_in_row(rig.world, row);
            const Vec2 place = flat(position_of(rig.world, raider));
            assert_true(vec2_distance(place, (Vec2){30.5f, 30.5f}) < 3);
            CHECK(vec2_length(flat(GET(rig.world, Motion, raider)->velocity)) < 0.1f,
                  "seed %d: one of %d is still on the move", i, count);
        }
        rig_stop(&rig);
    }
}

TEST(a_snuffer_that_was_stopped_far_off_marches_on_though_it_has_someone_to_cast_at)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "god on\nspawn snuffer at 64.5 60.5 as s\nmove s 64.5 24.5\n"
              "fill stone_wall 62 22 66 26 hollow\nwait 10\nexpect s.state == smother\n"
              "kill stone_wall\nwait 20\nexpect s.z > 45\nexpect s.state != march");
    rig_stop(&rig);
}
