#include <string.h>

#include "runner/test.h"
#include "save/delta.h"
#include "support/invariants.h"
#include "support/saves.h"

static const cJSON *field(const Rig *rig, const char *name)
{
    return cJSON_GetObjectItem(rig->reply, name);
}

// A change of size moves bodies, so the sizes are put back before going to a moment that had the
// usual ones.
TEST(any_moment_comes_back_exactly_whatever_was_done_since)
{
    enum { MOMENTS = 6 };
    for (int seed = 1; seed <= soak(3, 150); seed++) {
        Rig rig = rig_busy((uint64_t)seed, "");
        Random random = random_stream((uint64_t)seed, 1);
        uint64_t hashes[MOMENTS];
        Tick ticks[MOMENTS];
        for (int moment = 0; moment < MOMENTS; moment++) {
            for (int tick = 1 + random_below(&random, 6 * TICK_RATE); tick > 0; tick--) {
                game_step(rig.game);
                play_at_random(&rig, &random);
                if (random_below(&random, 40) == 0)
                    meddle_at_random(&rig, &random);
            }
            run(&rig, "reset pig.radius");
            hashes[moment] = world_hash(rig.world);
            ticks[moment] = rig.world->tick;
        }
        for (int moment = MOMENTS - 2; moment >= 0; moment -= 1 + random_below(&random, 2)) {
            run(&rig, "rewind %.4f", (double)seconds_since(rig.world, ticks[moment]));
            CHECK(world_hash(rig.world) == hashes[moment], "seed %d: tick %d is not as it was",
                  seed, ticks[moment]);
        }
        rig_stop(&rig);
    }
}

TEST(a_replay_under_the_same_settings_ends_the_same_on_a_dug_island)
{
    Rig rig = rig_start((RigDesc){.map = "island", .seed = 4, .config = "[world]\nsize = 160\n"});
    Random random = random_stream(4, 1);
    run(&rig, "god on\ngive shovel\nhold shovel\nspawn golem 30 ahead 9 spread 8\nset "
              "golem.aggro_range 30");
    for (int tick = 0; tick < 20 * TICK_RATE; tick++) {
        game_step(rig.game);
        play_at_random(&rig, &random);
    }
    run(&rig, "spawn rock 5 ahead 4\nkill tree\nwait 3");
    const uint64_t hash = world_hash(rig.world);
    run(&rig, "rewind 9\nreplay 2\nrewind 12.5\nrewind to 0:17\nreplay");
    assert_true(cJSON_IsNull(field(&rig, "difference")));
    assert_true(world_hash(rig.world) == hash);
    refuse(&rig, "replay", "nothing to replay");
    rig_stop(&rig);
}

static Rig walk_past_a_golem(void)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "god on\nspawn golem at 70.5 56 as g\nspawn pig at 20 20\nwait 1\npress "
              "forward\nwait 4\nrelease forward\nwait 1");
    return rig;
}

TEST(what_a_command_brought_about_is_no_difference_in_a_replay)
{
    static const char *const rewinds[] = {"rewind 3", "rewind 2", "rewind 1.5"};
    for (int i = 0; i < COUNT_OF(rewinds); i++) {
        Rig rig = rig_start((RigDesc){0});
        run(&rig, "spawn golem ahead 20 as g\nwait 2\nkill g\nwait 2");
        run(&rig, "%s", rewinds[i]);
        run(&rig, "replay");
        assert_true(cJSON_IsNull(field(&rig, "difference")));
        run(&rig, "expect count.golem == 0");
        rig_stop(&rig);
    }
}

TEST(a_ghost_arrives_when_its_creature_did_and_not_at_the_start_of_the_rewind)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "spawn golem ahead 20 as old\nwait 8\nspawn golem ahead 12 as late\nwait 4");
    const uint32_t old = named(&rig, "old").id;
    const uint32_t late = named(&rig, "late").id;
    run(&rig, "rewind to 2");
    assert_int_equal(ghosts_arrival(&rig.game->ghosts, old), 2 * TICK_RATE);
    assert_int_equal(ghosts_arrival(&rig.game->ghosts, late), 8 * TICK_RATE);
    rig_stop(&rig);
}

TEST(a_replay_under_other_settings_names_the_first_decision_that_differs)
{
    Rig rig = walk_past_a_golem();
    run(&rig, "expect g.state == idle\nrewind 6\nset golem.aggro_range 8\nreplay");
    const cJSON *difference = field(&rig, "difference");
    assert_int_equal(cJSON_GetObjectItem(difference, "id")->valueint, named(&rig, "g").id);
    assert_string_equal(cJSON_GetObjectItem(difference, "to")->valuestring, "chase");
    assert_true(cJSON_IsTrue(cJSON_GetObjectItem(difference, "new")));
    CHECK_NEAR(cJSON_GetObjectItem(difference, "measured")->valuedouble, 7.8, 0.25);

    run(&rig, "set golem.aggro_range 4\nrewind 6\nexpect golem.aggro_range == 4\nreplay");
    assert_true(cJSON_IsFalse(cJSON_GetObjectItem(field(&rig, "difference"), "new")));
    float furthest = 0;
    ARRAY_EACH (const Footstep, step, rig.game->ghosts.footsteps)
        if (step->id == named(&rig, "g").id)
            furthest =
                max_float(furthest, vec2_distance(flat(step->position), place_of(&rig, "g")));
    assert_true(furthest > 3);
    rig_stop(&rig);
}

TEST(taking_over_gives_up_what_was_undone_and_its_events)
{
    Rig rig = walk_past_a_golem();
    run(&rig, "kill pig\nwait 1\nrewind 6.5\nwait 2\nexpect player.z == 64.5\nexpect count.pig == "
              "1\nevents");
    const cJSON *event;
    cJSON_ArrayForEach(event, field(&rig, "events"))
        assert_true(cJSON_GetObjectItem(event, "tick")->valueint < rig.world->tick);
    refuse(&rig, "replay", "nothing to replay");
    refuse(&rig, "rewind to 5", "has not come yet");
    rig_stop(&rig);
}

TEST(it_reaches_two_minutes_and_less_with_a_horde_and_says_so)
{
    Rig rig = rig_start((RigDesc){0});
    refuse(&rig, "rewind 1", "can reach 0 s");
    run(&rig, "wait 200");
    refuse(&rig, "rewind 121", "can reach 120 s");
    run(&rig, "rewind 120\nsave here\nwait 3\nload here\nwait 1");
    refuse(&rig, "rewind 2", "can reach 1 s");
    run(&rig, "set world.rewind_time 0\nwait 6");
    assert_int_equal(rig.game->timeline.held, 0);
    rig_stop(&rig);

    // The clock is put on between ticks, to save the test from living through a horde's minutes.
    rig = rig_start((RigDesc){0});
    run(&rig, "spawn pig 30000 at 64 64 spread 60");
    for (int checkpoint = 0; checkpoint < 24; checkpoint++) {
        run(&rig, "step 3");
        rig.world->tick += 5 * TICK_RATE;
        assert_true(rig.game->timeline.held < 64 << 20);
    }
    refuse(&rig, "rewind 115", "more memory");
    run(&rig, "rewind");
    assert_true(cJSON_IsTrue(field(&rig, "shortened")));
    assert_in_range(field(&rig, "reach")->valueint, 20, 110);
    rig_stop(&rig);
}

// Dragging the lab's bar is a run of short rewinds.
TEST(a_horde_goes_back_exactly_in_short_steps_and_keeps_a_checkpoint_close_behind)
{
    enum { STEPS = 12, STEP = TICK_RATE / 10 };
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "god on\nspawn golem 1200 at 64 64 spread 60\nspawn golem 600 at 64 64 spread 60 "
              "with aggro_range=90\nwait 1");
    uint64_t hashes[STEPS];
    for (int i = 0; i < STEPS; i++) {
        hashes[i] = world_hash(rig.world);
        run(&rig, "step %d", STEP);
    }
    for (int i = STEPS - 1; i >= 0; i--) {
        run(&rig, "rewind 0.1");
        assert_true(world_hash(rig.world) == hashes[i]);
        const Tick kept = timeline_checkpoint(&rig.game->timeline, rig.world->tick)->world.tick;
        assert_in_range(rig.world->tick - kept, 0, TICK_RATE / 2);
    }
    rig_stop(&rig);
}

TEST(a_huge_world_still_reaches_back_a_little)
{
    Rig rig = rig_start((RigDesc){.config = "[mite]\nextends = golem\nradius = 0.1\n"});
    run(&rig, "notarget on\nspawn mite 62000 at 64 64 spread 62");
    for (int checkpoint = 0; checkpoint < 3; checkpoint++) {
        run(&rig, "step");
        rig.world->tick += 2 * TICK_RATE;
    }
    run(&rig, "step");
    const uint64_t hash = world_hash(rig.world);
    run(&rig, "step 3\nrewind 0.05");
    assert_true(world_hash(rig.world) == hash);
    assert_true(field(&rig, "reach")->valuedouble >= 2);
    assert_true(rig.game->timeline.held < 64 << 20);
    rig_stop(&rig);
}

TEST(packed_rows_come_back_as_they_were_within_their_bound)
{
    enum { MOST_ROWS = 70, MOST_WORDS = DELTA_LONGEST_ROW / 4, READ_AHEAD = 3 };
    Random random = random_stream(1, 1);
    for (int trial = 0; trial < soak(300, 30000); trial++) {
        const int words = 1 + random_below(&random, MOST_WORDS);
        const int count = 1 + random_below(&random, MOST_ROWS);
        const size_t row_size = sizeof(uint32_t) * (size_t)words;
        uint32_t rows[MOST_ROWS * MOST_WORDS];
        uint32_t again[MOST_ROWS * MOST_WORDS];
        const int likeness = random_below(&random, 40); // at 0 they are noise
        for (int i = 0; i < count * words; i++)
            rows[i] = (i >= words ? rows[i - words] : 0) ^
                      (uint32_t)(random_next(&random) >> 32 >> random_below(&random, likeness + 1));
        uint8_t *packed = NEW(uint8_t, (int)delta_bound(row_size, count) + READ_AHEAD);
        const uint8_t *end = delta_pack(packed, rows, row_size, count);
        assert_true((size_t)(end - packed) <= delta_bound(row_size, count));
        assert_ptr_equal(delta_unpack(packed, again, row_size, count), end);
        assert_memory_equal(rows, again, row_size * (size_t)count);
        free(packed);
    }
}

TEST(a_rewind_or_a_cheat_is_noted_and_saved_but_not_hashed)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "press forward\nwait 1\nwhy player\ntime\nset golem.aggro_range 9");
    const uint64_t hash = world_hash(rig.world);
    refuse(&rig, "give nothing", "no item");
    assert_false(rig.world->progress.cheated);
    run(&rig, "wait 1\nrewind 1\nsave here\nload here");
    assert_true(rig.world->progress.cheated && world_hash(rig.world) == hash);
    rig_stop(&rig);
    rig = rig_start((RigDesc){0});
    run(&rig, "give stone");
    assert_true(rig.world->progress.cheated);
    rig_stop(&rig);
}

static void check_finds(const char *lines, const char *each_half_second[2], const char *fault)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "god on\n%s", lines);
    for (int i = 0; i < 60; i++)
        run(&rig, "%s\nwait 0.5", each_half_second[i % 2]);
    run(&rig, "watchdog");
    assert_int_equal(field(&rig, "count")->valueint, fault != NULL);
    const cJSON *finding = field(&rig, "findings")->child;
    if (fault) {
        assert_string_equal(cJSON_GetObjectItem(finding, "fault")->valuestring, fault);
        run(&rig, "rewind to %f", cJSON_GetObjectItem(finding, "tick")->valuedouble / TICK_RATE);
    }
    rig_stop(&rig);
}

TEST(the_watchdog_flags_the_stuck_and_the_flapping_and_not_a_horde)
{
    check_finds("set golem.aggro_range 30\nset golem.walk_speed 0.01\nspawn golem ahead 9",
                (const char *[]){"", ""}, "stuck");
    check_finds("set golem.walk_speed 0\nspawn golem at 64 64",
                (const char *[]){"tp 64 67", "tp 64 90"}, "flapping");
    check_finds("set player.walk_speed 3\nset player.turn_speed 20\nspawn tiger ahead 4\npress "
                "back\npress turn_left",
                (const char *[]){"", ""}, NULL);
    check_finds("noclip on\nlook 0 89\npress forward\nwait 1\nrelease forward\nspawn tiger at 64.5 "
                "60\nspawn tiger at 64.5 70",
                (const char *[]){"", ""}, NULL);
    check_finds("set golem.aggro_range 60\nspawn golem 150 at 64 64 spread 20",
                (const char *[]){"", ""}, NULL);
}

TEST(the_watchdog_flags_one_that_turns_round_and_round)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "god on\nset golem.aggro_range 30\nset golem.walk_speed 0.5\nset "
              "golem.repath_interval 0\nspawn golem at 64 64");
    for (int tick = 0; tick < 25 * TICK_RATE; tick++) {
        const Vec2 place = vec2_along((Vec2){64, 64}, yaw_direction(3 * (float)tick), 9);
        run(&rig, "tp %f %f\nstep", (double)place.x, (double)place.z);
    }
    assert_int_equal(rig.game->watchdog.total, 1);
    assert_int_equal(rig.game->watchdog.alarms.items[0].fault, FAULT_SPINNING);
    rig_stop(&rig);
}
