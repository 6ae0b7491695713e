// What sets the wolf, the wild boar, the bird and the fish apart.
#include "runner/test.h"
#include "sim/change/spawn.h"
#include "sim/read_player.h"
#include "support/invariants.h"
#include "support/maps.h"
#include "support/meadow.h"

// The widest angle round the player in which there is no wolf.
static float widest_gap(const Rig *rig)
{
    Entities pack = living(rig, "wolf");
    float widest = 0;
    ARRAY_EACH (const Entity, wolf, pack) {
        const float bearing =
            yaw_of(vec2_sub(flat(position_of(rig->world, *wolf)), place_of(rig, "player")));
        float next = 360;
        ARRAY_EACH (const Entity, other, pack)
            if (other != wolf)
                next = min_float(next,
                                 angle_wrap(yaw_of(vec2_sub(flat(position_of(rig->world, *other)),
                                                            place_of(rig, "player"))) -
                                            bearing));
        widest = max_float(widest, next);
    }
    ARRAY_FREE(pack);
    return widest;
}

TEST(a_pack_spreads_out_circles_and_bites_by_turns)
{
    for (int seed = 1; seed <= soak(2, 40); seed++) {
        Rig rig = rig_start((RigDesc){.seed = (uint64_t)seed});
        float gaps = 0;
        run(&rig, "god on\nspawn wolf 5 ahead 10 spread 1.5 as w\nwait 5");
        for (int second = 0; second < 20; second++) {
            run(&rig, "wait 1");
            gaps += widest_gap(&rig);
            assert_true(count_in_state(&rig, "wolf", "circle") >= 2);
        }
        CHECK(gaps / 20 < 150, "seed %d: a gap of %g degrees", seed, (double)gaps / 20);
        assert_true(count_events(&rig, "w", EVENT_HIT) >= 2);
        check_watchdog(&rig);
        rig_stop(&rig);
    }
}

TEST(a_pack_breaks_when_its_leader_falls_and_not_when_another_does)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig,
        "god on\nspawn wolf ahead 8 as leader\nspawn wolf 4 ahead 10 spread 2 as second\nwait 6");
    check_says(&rig, "why leader", "it leads its pack", false);
    run(&rig, "kill second\nwait 1");
    assert_int_equal(count_in_state(&rig, "wolf", "flee"), 0);
    run(&rig, "kill leader\nwait 1");
    assert_int_equal(count_in_state(&rig, "wolf", "flee"), 3);
    run(&rig, "wait 15\nexpect distance.wolf.player > 15");
    rig_stop(&rig);
}

TEST(a_boar_warns_and_then_charges_in_a_line)
{
    static const char *const answers[] = {"hash", "press back", "wait 2.3\npress right", NULL};
    for (int i = 0; answers[i]; i++) {
        Rig rig = rig_start((RigDesc){0});
        run(&rig, "spawn wild_boar ahead 6.5 facing 180 as b\nwait 0.3\nexpect b.state == warn\n%s",
            answers[i]);
        const bool charges = seconds_until(&rig, "b", "charge", 4) < 4;
        run(&rig, "wait 1.8\nexpect player.hp %s 100", i == 0 ? "<" : "==");
        assert_true(charges == (i != 1));
        rig_stop(&rig);
    }
}

TEST(birds_rise_from_a_tiger_or_a_golem_wheel_over_it_and_land_elsewhere)
{
    static const char *const intruders[] = {"spawn tiger at 64 42 as i",
                                            "spawn golem at 64 42 as i with aggro_range=30", NULL};
    EACH_WITH (intruder, intruders) {
        Rig rig = rig_start((RigDesc){.config = "[tiger]\naggro_range = 30\n"});
        run(&rig,
            "god on\nspawn bird 5 at 64 52 spread 1.5 as b\nspawn pig at 66 52 as p\nwait 10");
        assert_int_equal(count_in_state(&rig, "bird", "rise"), 0);
        run(&rig, "kill p\n%s", intruder);
        assert_true(seconds_until(&rig, "b", "rise", 8) < 8);
        run(&rig, "wait 3\nexpect b.y > 5\nexpect b.target == %u\nexpect distance.b.i < 18",
            named(&rig, "i").id);
        assert_int_equal(count_in_state(&rig, "bird", "rise"), 5);
        run(&rig, "kill i\nwait 12\nexpect b.y == 0");
        check_bodies(rig.world);
        rig_stop(&rig);
    }
}

TEST(a_bird_that_is_killed_in_the_air_falls)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "spawn bird ahead 1 as b\nwait 3\nexpect b.y > 5\nkill b\nwait 2\nexpect b.y == 0");
    rig_stop(&rig);
}

TEST(fish_keep_to_deep_water_and_scatter_from_a_swimmer)
{
    Rows rows = rows_filled('.');
    rows_fill(&rows, 36, 26, 48, 38, 'W');
    Rig rig = rig_start((RigDesc){.rows = rows.text});
    run(&rig, "god on\nspawn fish 6 at 42 32 spread 2 as f");
    for (int second = 0; second < soak(60, 1200); second++) {
        run(&rig, "wait 1");
        assert_int_equal(count_in_state(&rig, "fish", "flop"), 0);
    }
    check_watchdog(&rig);
    run(&rig, "move player f\npress forward\nwait 0.3\nexpect f.state == dart");
    rig_stop(&rig);
}

TEST(a_fish_that_brushes_a_column_finds_its_way_home_round_it)
{
    Rows rows = rows_filled('.');
    rows_fill(&rows, 36, 26, 48, 38, 'W');
    Random random = random_stream(1, 0);
    for (int i = 0; i < soak(6, 300); i++) {
        Rig rig = rig_start(
            (RigDesc){.rows = rows.text,
                      .seed = (uint64_t)i,
                      .config = "[world]\nwildlife_interval = 86400\n[fish]\nroam_range = 2\n"});
        rig.world->wild = true;
        spawn_entity(rig.world, config_find(rig.world->config, "old_column"), (Vec2){42, 32.5f}, 0);
        run(&rig, "notarget on\nspawn fish at 38 %g as f\nmove f 43.003 %g",
            (double)random_between(&random, 28, 37), (double)random_between(&random, 32.3f, 32.7f));
        GET(rig.world, Intent, named(&rig, "f"))->going =
            GOING_NOWHERE; // as at the end of a stroke
        for (int second = 0; position_of(rig.world, named(&rig, "f")).x > 40; second++) {
            CHECK(second < 20, "seed %d: it is not on its way", i);
            run(&rig, "wait 1");
        }
        rig_stop(&rig);
    }
}

TEST(a_rod_catches_a_fish_only_while_it_bites)
{
    Rows rows = rows_filled('.');
    rows_fill(&rows, 36, 26, 48, 38, 'W');
    Rig rig = rig_start((RigDesc){
        .rows = rows.text, .config = "[world]\nwildlife_interval = 86400\n[fish]\nlitter = 0\n"});
    rig.world->wild = true;
    run(&rig, "spawn fish 3 at 44 32 spread 2\ngive rod\nhold rod\nlook 90 -10\ntap attack\nwait "
              "0.5\ntap attack\nwait 0.5\n"
              "expect player.inventory.raw_fish == 0\ntap use");
    int ticks = 0;
    for (; !fish_on_line(rig.world, first_player(rig.world)).id && ticks < 40 * TICK_RATE; ticks++)
        game_step(rig.game);
    run(&rig, "expect player.bite == true\nwait 0.5\ntap use\nwait 0.1\nexpect "
              "player.inventory.raw_fish == 1\nexpect count.fish == 2");
    rig_stop(&rig);
}

TEST(the_journal_has_only_what_the_player_has_seen)
{
    Rig rig = meadow_start(1, NULL);
    const KindId pig = config_find(rig.world->config, "pig");
    run(&rig, "spawn pig at 64 74 as p with roam_range=3\nwait 5");
    assert_int_equal(knowledge_of(rig.world, first_player(rig.world), pig).states, 0);
    for (int second = 0; second < 60; second++)
        run(&rig, "look at p\nwait 1");
    check_says(&rig, "journal", "lives: meadow", false);
    check_says(&rig, "journal", "berry", false);
    assert_false(fact_print(rig.world, first_player(rig.world), pig, FACT_SLEEPS, &(Text){0}));
    run(&rig, "time 23:00\nwait 20\nlook at p\nwait 1\nsave s\nload s\nplayers add ann");
    check_says(&rig, "journal", "sleeps: 20:30 to 05:30", false);
    check_says(&rig, "as ann journal", "empty", false);
    rig_stop(&rig);
}

TEST(a_tiger_drives_a_wolf_from_a_carcass_and_a_pack_drives_off_a_tiger)
{
    for (int wolves = 1; wolves <= 4; wolves += 3) {
        Rig rig = meadow_start(1, "[strong_animal]\nhunger_time = 30\n");
        run(&rig,
            "notarget on\ntime 17:00\nspawn deer at 40 40 with lifespan=1 hp=80\nwait 2\n"
            "spawn tiger at 40 52 as t\nspawn wolf %d at 40 30 spread 1 as w",
            wolves);
        assert_true(seconds_until(&rig, wolves == 1 ? "w" : "t", "give_way", 10) < 10);
        check_says(&rig, wolves == 1 ? "why w" : "why t", "wants its food, and is stronger", false);
        run(&rig, "wait 5");
        assert_int_equal(count_in_state(&rig, "tiger", "feed"), wolves == 1);
        assert_int_equal(count_in_state(&rig, "wolf", "feed") > 0, wolves > 1);
        rig_stop(&rig);
    }
}

TEST(a_hunter_eats_from_beside_its_kill)
{
    Rig rig = meadow_start(1, NULL);
    run(&rig, "notarget on\ntime 17:00\nspawn pig at 40 40 as p\nspawn tiger at 40 48 as t");
    assert_true(seconds_until(&rig, "t", "feed", 30) < 30);
    run(&rig, "wait 3\nexpect t.state == feed\nexpect distance.t.p > 0.9");
    rig_stop(&rig);
}

TEST(a_pack_can_run_down_a_deer_that_is_faster_at_first)
{
    int kills = 0;
    for (int seed = 1; seed <= 6; seed++) {
        Rig rig = meadow_start((uint64_t)seed, NULL);
        run(&rig, "notarget on\ntime 17:00\nspawn deer at 24 24 as d\nspawn wolf 4 at 20 20 spread "
                  "1\nwait 30");
        kills += !is_alive(rig.world, named(&rig, "d"));
        rig_stop(&rig);
    }
    assert_true(kills > 0);
}

TEST(pigs_leave_a_hunter_that_is_eating_one_of_them)
{
    Rig rig = meadow_start(1, NULL);
    run(&rig, "notarget on\ntime 17:00\nspawn pig at 40 40\nspawn tiger at 40 48 as t");
    assert_true(seconds_until(&rig, "t", "feed", 30) < 30);
    run(&rig, "spawn pig at %g %g as other", (double)place_of(&rig, "t").x + 4,
        (double)place_of(&rig, "t").z);
    assert_true(seconds_until(&rig, "other", "flee", 3) < 3);
    rig_stop(&rig);
}

TEST(a_crab_pushes_out_of_a_flock_that_sleeps_round_it)
{
    Rig rig = meadow_start(1, NULL);
    const Vec2 middle = {40, 40};
    run(&rig, "notarget on\ntime 23:00\nset crab.habitat meadow\nspawn crab at 40 40 as c");
    for (int yaw = 0; yaw < 360; yaw += 45) {
        const Vec2 place = vec2_along(middle, yaw_direction((float)yaw), 0.47f);
        run(&rig, "spawn bird at %g %g with walk_speed=0", (double)place.x, (double)place.z);
    }
    float furthest = 0;
    for (int second = 0; second < 30; second++) {
        run(&rig, "wait 1");
        furthest = max_float(furthest, vec2_distance(place_of(&rig, "c"), middle));
    }
    assert_true(furthest > 1);
    check_watchdog(&rig);
    rig_stop(&rig);
}
