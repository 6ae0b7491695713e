// What sets each species apart, where a console script cannot show it.
#include "runner/test.h"
#include "support/invariants.h"
#include "support/maps.h"

TEST(a_pig_spreads_its_time_evenly_and_has_three_calls)
{
    Rig rig = rig_start((RigDesc){0});
    int *chosen = NEW(int, rig.world->config->names.count);
    int calls[3] = {0};
    int total = 0;
    run(&rig, "spawn pig 30 at 64 64 spread 40\nwait 150");
    for (const Event *event; (event = events_next(&rig.world->events, &rig.cursor));) {
        if (event->type == EVENT_SOUND) {
            assert_in_range(event->sound, 0, 2);
            calls[event->sound]++;
            continue;
        }
        CHECK_NEAR(event->state.reason.measured,
                   event->state.from == state_called(rig.world, "walk") ? 5.05 : 4.05, 0.06);
        chosen[event->state.to]++;
        total++;
    }
    EACH_WITH (pastime, ((const char *const[]){"wait", "eat", "peek", "walk", NULL}))
        CHECK_NEAR((float)chosen[state_called(rig.world, pastime)] / (float)total, 0.25, 0.05);
    free(chosen);
    for (int i = 0; i < COUNT_OF(calls); i++)
        CHECK_NEAR((float)calls[i] / (float)total, 1.0 / 3, 0.05);
    rig_stop(&rig);
}

static float herd_radius(const World *world)
{
    Vec2 middle = {0, 0};
    float widest = 0;
    for (int row = 0; row < creature_count(world); row++)
        middle = vec2_along(middle, flat(position_of(world, creature_in_row(world, row))),
                            1 / (float)creature_count(world));
    for (int row = 0; row < creature_count(world); row++)
        widest = max_float(
            widest, vec2_distance(middle, flat(position_of(world, creature_in_row(world, row)))));
    return widest;
}

TEST(a_herd_keeps_together_and_gathers_after_a_fright)
{
    for (uint64_t seed = 0; seed < 3; seed++) {
        Rig rig = rig_start((RigDesc){.seed = seed});
        run(&rig, "spawn deer 7 at 64 60 spread 4\npress run\npress forward\nwait 1\nrelease "
                  "forward\nwait 3\nkill player\nwait 40");
        for (int i = 0; i < 10; i++) {
            run(&rig, "wait 20");
            CHECK(herd_radius(rig.world) < 14, "they are spread over %g m",
                  (double)herd_radius(rig.world));
        }
        rig_stop(&rig);
    }
}

TEST(a_deer_whose_way_to_its_herd_is_plugged_does_not_press_on_for_ever)
{
    Rows rows = rows_filled('.');
    rows_fill(&rows, 0, 16, 63, 16, '@');
    rows_fill(&rows, 16, 16, 16, 16, '.');
    Rig rig = rig_start((RigDesc){.rows = rows.text,
                                  .config = "[statue]\nextends = deer\nactions = wait\n"
                                            "helps = none\n[deer]\nhelps = statue\n"});
    run(&rig, "kill player\nspawn statue at 16.5 16.5\nspawn statue 4 at 16.5 5 spread 2\n"
              "spawn deer at 16.5 20 as deer\nwait 10");
    for (int spell = 0; spell < 4; spell++) {
        const Vec2 start = place_of(&rig, "deer");
        float strayed = 0;
        for (int second = 0; second < 15; second++) {
            run(&rig, "wait 1");
            strayed = max_float(strayed, vec2_distance(start, place_of(&rig, "deer")));
        }
        CHECK(strayed > 1, "it stays within %g m of %g %g", (double)strayed, (double)start.x,
              (double)start.z);
    }
    check_watchdog(&rig);
    rig_stop(&rig);
}

TEST(a_rabbit_zigzags_and_a_pig_runs_straight)
{
    static const char *const runners[] = {"rabbit", "pig", NULL};
    EACH_WITH (species, runners) {
        Rig rig = rig_start((RigDesc){0});
        run(&rig, "set pickaxe.damage 1\nspawn %s ahead 2 facing 0 as c", species);
        strike(&rig, "c");
        int swerves = 0;
        float side = 0;
        for (int tick = 0; tick < 2 * TICK_RATE; tick++) {
            world_step(rig.world);
            const float across = GET(rig.world, Motion, named(&rig, "c"))->velocity.x;
            swerves += across * side < 0 && fabsf(across) > 2;
            side = fabsf(across) > 2 ? across : side;
        }
        CHECK(kind_named(&rig, species)->flight.zigzag > 0 ? swerves >= 3 : swerves == 0,
              "%s swerved %d times", species, swerves);
        rig_stop(&rig);
    }
}

TEST(a_crab_between_two_trunks_takes_up_another_line)
{
    for (int tenths = 18; tenths <= 28; tenths++) {
        Rig rig = rig_start((RigDesc){.config = "[crab]\nwalk_time = 60\n"});
        const float gap = (float)tenths / 10;
        run(&rig, "spawn tree at 20 20\nspawn tree at %s 20\nspawn crab at %s 20 facing 0\nwait 60",
            number_text(20 + gap).text, number_text(20 + gap / 2).text);
        CHECK(rig.game->watchdog.total == 0, "it is stuck in a gap of %g m", (double)gap);
        rig_stop(&rig);
    }
}

TEST(a_crab_sidles_along_its_ledge_and_turns_at_the_ends)
{
    Rows rows = rows_filled('W');
    rows_fill(&rows, 10, 10, 14, 12, '.');
    rows_fill(&rows, 32, 32, 32, 32, '.');
    Rig rig = rig_start((RigDesc){.rows = rows.text});
    run(&rig, "spawn crab at 12.5 11.5 facing 0 as c");
    int sides[3] = {0};
    int turns = 0;
    Decision last = {0};
    for (int tick = 0; tick < 900 * TICK_RATE; tick++) {
        world_step(rig.world);
        const Entity crab = named(&rig, "c");
        const Decision now = GET(rig.world, History, crab)->latest;
        assert_true(place_of(&rig, "c").z == 11.5f && fabsf(place_of(&rig, "c").x - 12.5f) < 2.1f &&
                    GET(rig.world, Body, crab)->yaw == 0);
        if (now.tick == last.tick)
            continue;
        if (now.reason.rule == RULE_DECIDED) {
            sides[GET(rig.world, Mind, crab)->side + 1]++;
            CHECK_NEAR(seconds_in(now.tick - last.tick),
                       last.reason.rule == RULE_NO_GROUND ? 2 : 3.5,
                       last.reason.rule == RULE_NO_GROUND ? 0.06 : 1.5);
        }
        turns += now.reason.rule == RULE_NO_GROUND;
        last = now;
    }
    assert_true(turns > 20);
    for (int i = 0; i < COUNT_OF(sides); i++)
        CHECK_NEAR((float)sides[i] / (float)(sides[0] + sides[1] + sides[2]), 1.0 / 3, 0.1);
    rig_stop(&rig);
}

TEST(a_sentinel_squeezes_past_whoever_plugs_its_way_back)
{
    Rows rows = rows_filled('.');
    rows_fill(&rows, 0, 16, 63, 16, '@');
    rows_fill(&rows, 16, 16, 16, 16, '.');
    Rig rig = rig_start((RigDesc){
        .rows = rows.text,
        .config = "[statue]\nextends = deer\nactions = wait\nfears = none\nhelps = none\n"});
    run(&rig, "god on\ntp 20.5 10.5\nspawn sentinel at 16.5 10.5 facing 90 as s\nspawn statue at "
              "16.5 16.5\nwait 0.5\nexpect s.state == battle\n"
              "move s 16.5 20.5\nnotarget on\nwait 15\nexpect s.z < 12");
    rig_stop(&rig);
}

TEST(a_sentinel_paces_between_a_wall_and_a_drop)
{
    Rows rows = rows_filled('.');
    rows_fill(&rows, 10, 0, 10, 63, '@');
    rows_fill(&rows, 18, 0, 18, 63, 'W');
    Rig rig = rig_start((RigDesc){.rows = rows.text});
    run(&rig, "tp 7 20.5\nspawn sentinel at 14 20.5 facing 270 as c\nwait 30\nexpect c.z == 20.5");
    int turns = 0;
    for (const Event *event; (event = events_next(&rig.world->events, &rig.cursor));) {
        if (event->type == EVENT_SOUND)
            continue;
        assert_int_equal(event->state.reason.rule, turns % 2 ? RULE_NO_GROUND : RULE_WALL_AHEAD);
        CHECK_NEAR(event->position.x, turns % 2 ? 17.3 : 11.7, 0.1);
        turns++;
    }
    assert_in_range(turns, 5, 8);
    rig_stop(&rig);
}

TEST(a_crocodile_lurks_at_the_edge_and_does_not_follow_far_inland)
{
    Rows rows = rows_filled('.');
    rows_fill(&rows, 20, 8, 44, 20, 'W');
    Rig rig = rig_start((RigDesc){.rows = rows.text});
    run(&rig, "god on\ntp 5 60\nspawn crocodile at 32 14 as c\nwait 120");
    for (int i = 0; i < 10; i++) {
        run(&rig, "wait 30");
        const Vec2 at = place_of(&rig, "c");
        const float from_bank =
            min_float(min_float(at.x - 20, 45 - at.x), min_float(at.z - 8, 21 - at.z));
        CHECK(from_bank > 0 && (from_bank < 3 || is_in(&rig, "c", "walk")),
              "it waits %g m from the bank", (double)from_bank);
    }
    run(&rig, "kill c\nspawn crocodile at 32 19 as c");
    float furthest = 0;
    for (int i = 0; i < 100; i++) {
        run(&rig, "tp 32 %g\nwait 0.1",
            (double)max_float(place_of(&rig, "c").z + 4,
                              place_of(&rig, "player").x == 32 ? place_of(&rig, "player").z : 0));
        furthest = max_float(furthest, place_of(&rig, "c").z - 21);
    }
    CHECK(furthest > 5 && furthest < 9, "it came %g m inland", (double)furthest);
    run(&rig, "wait 10\nexpect c.z < 21");
    rig_stop(&rig);
}

TEST(a_tiger_stalks_and_then_sprints)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "god on\nspawn tiger ahead 13 facing 180 as c\nwait 2");
    CHECK_NEAR(glms_vec3_norm(GET(rig.world, Motion, named(&rig, "c"))->velocity),
               kind_named(&rig, "tiger")->hunt.stalk_speed, 0.01);
    run(&rig, "wait 1.8");
    CHECK_NEAR(glms_vec3_norm(GET(rig.world, Motion, named(&rig, "c"))->velocity),
               kind_named(&rig, "tiger")->gait.run_speed, 0.01);
    rig_stop(&rig);
}

TEST(a_golem_goes_to_where_it_last_saw_the_player)
{
    Rows rows = rows_filled('.');
    rows_fill(&rows, 36, 0, 36, 63, '@');
    Rig rig = rig_start((RigDesc){.rows = rows.text});
    run(&rig, "set golem.aggro_range 12\ntp 38 32\nspawn golem at 32 22 as c\nwait 1\nexpect "
              "c.state == idle");
    run(&rig, "tp 32 32\nwait 0.3\ntp 38 32\nwait 4.5\nexpect c.state == chase");
    CHECK_NEAR(vec2_distance(place_of(&rig, "c"), (Vec2){32, 32}), 0, 0.1);
    run(&rig, "wait 0.8\nexpect c.state == return");
    rig_stop(&rig);
}

TEST(swings_come_exactly_a_cooldown_apart_whatever_states_come_between)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "god on\nset golem.attack_cooldown 2.25\nspawn golem ahead 2 as c");
    for (int i = 0; i < 5; i++)
        run(&rig, "wait 1\ntp 64.5 66.2\nwait 0.7\ntp %g %g\nwait 0.55",
            (double)place_of(&rig, "c").x, (double)place_of(&rig, "c").z + 1.5);
    Tick last = NEVER;
    int swings = 0;
    for (const Event *event; (event = events_next(&rig.world->events, &rig.cursor));) {
        if (event->type != EVENT_SOUND)
            continue;
        assert_true(last == NEVER || event->tick - last == ticks_in(2.25f));
        last = event->tick;
        swings++;
    }
    assert_int_equal(swings, 5);
    rig_stop(&rig);
}
