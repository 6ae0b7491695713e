// What each line of a brain file makes a creature do.
#include <string.h>

#include "runner/test.h"
#include "support/invariants.h"

static const char odd[] = "[odd]\nbrain = test\n";
static const char odd_golem[] = "[odd]\nextends = golem\nbrain = test\n";

static const char coward[] = "extends golem\n"
                             "param flee_below 30%\n"
                             "state chase, attack\n"
                             "  to flee when hp < flee_below\n"
                             "state flee\n"
                             "  enter sound golem_hurt\n"
                             "  do flee\n"
                             "  to return when time > 6 and not struck\n";

TEST(a_coward_runs_below_its_param_and_goes_home)
{
    Rig rig = rig_start((RigDesc){.config = odd_golem, .brain = coward});
    run(&rig,
        "god on\nspawn odd ahead 3 as c\nwait 2\nhurt c 200\nwait 1\nexpect c.state == attack\n"
        "set odd.flee_below 40%%\nwait 0.2\nexpect c.state == flee\nwait 4\n"
        "expect distance.c.player > 10\ntp 5 5");
    CHECK_NEAR(seconds_until(&rig, "c", "return", 5), 2, 0.3);
    assert_true(seconds_until(&rig, "c", "idle", 20) < 20);
    refuse(&rig, "set golem.flee_below 10%", "flee_below");
    rig_stop(&rig);
}

TEST(an_added_exit_is_tried_first_and_a_do_replaces_the_inherited_one)
{
    Rig rig = rig_start((RigDesc){.config = odd_golem,
                                  .brain = "extends golem\nstate idle\ndo stand\nto stare when "
                                           "notices_enemy\nstate stare\ndo watch\n"});
    run(&rig,
        "spawn odd at 10 10 as far\nspawn golem at 20 10 as usual\nhurt far 100\nhurt usual 100\n"
        "spawn odd ahead 3 as near\nwait 5\n"
        "expect near.state == stare\nexpect far.hp == 200\nexpect usual.hp == 300");
    rig_stop(&rig);
}

TEST(a_creature_starts_in_the_first_state_unless_told)
{
    Rig rig =
        rig_start((RigDesc){.config = odd, .brain = "state one\nto two when night\nstate two\n"});
    run(&rig, "spawn odd as a\nexpect a.state == one");
    rig_write_brain(&rig, "test", "start two\nstate one\nstate two\nto one when night\n");
    run(&rig, "reload\nspawn odd as b\nexpect b.state == two\nexpect a.state == one");
    rig_stop(&rig);
}

TEST(any_is_every_living_state_but_the_one_that_it_leads_to)
{
    Rig rig = rig_start((RigDesc){.config = odd,
                                  .brain = "state one\nto two when time > 1\nstate two\nstate "
                                           "abed\nstate any\nto abed when night\n"});
    run(&rig, "spawn odd as a\nspawn odd as corpse\nkill corpse\nwait 2\nspawn odd as b\ntime "
              "23\nwait 0.2\n"
              "expect a.state == abed\nexpect b.state == abed\nexpect corpse.state == dead");
    count_events(&rig, "a", EVENT_STATE);
    run(&rig, "wait 2");
    assert_int_equal(count_events(&rig, "a", EVENT_STATE), 0);
    rig_stop(&rig);
}

TEST(a_brain_that_goes_round_in_a_circle_takes_one_step_a_thought)
{
    Rig rig = rig_start((RigDesc){
        .config = odd, .brain = "state one\nto two when hp > 0\nstate two\nto one when hp > 0\n"});
    run(&rig, "spawn odd as a\nwait 1");
    count_events(&rig, "a", EVENT_STATE);
    run(&rig, "wait 1");
    assert_int_equal(count_events(&rig, "a", EVENT_STATE), TICK_RATE / THINK_INTERVAL);
    rig_stop(&rig);
}

TEST(each_measure_is_what_its_name_says)
{
    static const struct {
        const char *test, *short_of, *past;
    } cases[] = {
        {"hp < 20", "hurt a 10", "hurt a 1"},
        {"hp <= 50%", "hurt a 14", "hurt a 1"},
        {"time >= wait_time", "wait 3.5", "wait 0.3"},
        {"home_distance > 5", "move a 24 20", "move a 26 20"},
        {"allies >= 2", "spawn pig at 25 20\nspawn pig at 40 20\nspawn deer at 22 22",
         "spawn pig at 20 25"},
        {"hour > 13.5", "time 13:00", "time 14:00"},
        {"notices_enemy and target_distance < 3", "tp 24 20", "tp 22 20"},
        {"notices_enemy and target_hp < 50%", "tp 24 20\nhurt player 40", "hurt player 20"},
        {"not night and hour < 9", "time 3:00", "time 8:00"},
        {"day", "time 3:00", "time 8:00"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Text brain = {0};
        text_format(&brain, "state before\nto after when %s\nstate after\n", cases[i].test);
        Rig rig = rig_start(
            (RigDesc){.config = "[odd]\nbrain = test\nhelps = pig\n", .brain = brain.bytes});
        run(&rig, "time 12\nspawn odd at 20 20 as a\n%s\nwait 0.3", cases[i].short_of);
        CHECK(is_in(&rig, "a", "before"), "%s holds too soon", cases[i].test);
        run(&rig, "%s\nwait 0.3", cases[i].past);
        CHECK(is_in(&rig, "a", "after"), "%s does not hold", cases[i].test);
        rig_stop(&rig);
        text_free(&brain);
    }
}

TEST(luck_and_a_choice_split_a_crowd_by_their_odds)
{
    Rig rig = rig_start(
        (RigDesc){.config = odd,
                  .brain = "state born\nto lucky when luck < 25\nto toss when time > 0.3\n"
                           "choice toss\nto heads or tails\nstate lucky, heads, tails\n"});
    run(&rig, "spawn odd 800 at 64 64 spread 50\nwait 0.6");
    int lucky = 0;
    int heads = 0;
    for (int row = 0; row < creature_count(rig.world); row++) {
        const StateId now = GET(rig.world, Machine, creature_in_row(rig.world, row))->state;
        lucky += now == state_called(rig.world, "lucky");
        heads += now == state_called(rig.world, "heads");
    }
    CHECK_NEAR(lucky, 200, 45);
    CHECK_NEAR(heads, 300, 45);
    rig_stop(&rig);
}

TEST(a_choice_has_equal_odds_for_a_species_with_no_actions)
{
    Rig rig = rig_start(
        (RigDesc){.config = odd,
                  .brain = "state born\nto toss when time > 0.1\nchoice toss\nto heads or tails\n"
                           "state heads, tails\n"});
    run(&rig, "set odd.actions none\nspawn odd 400 at 64 64 spread 50\nwait 0.5");
    int heads = 0;
    for (int row = 0; row < creature_count(rig.world); row++)
        heads += GET(rig.world, Machine, creature_in_row(rig.world, row))->state ==
                 state_called(rig.world, "heads");
    CHECK_NEAR(heads, 200, 40);
    rig_stop(&rig);
}

TEST(one_that_becomes_another_keeps_who_and_where_it_is)
{
    Rig rig = rig_start((RigDesc){
        .config = odd,
        .brain = "state grub\nto change when time > 1\nstate change\nenter become golem\n"});
    run(&rig, "spawn odd at 20 20 as a with team=red owner=player\nhurt a 15");
    const Entity before = named(&rig, "a");
    run(&rig,
        "set golem.heal_rate 0\nwait 1.3\nexpect count.odd == 0\nexpect a.kind == golem\nexpect "
        "a.hp == 150\n"
        "expect a.x == 20\nexpect a.team == red\nexpect a.owner == 1\nexpect a.state == idle");
    assert_int_equal(named(&rig, "a").id, before.id);
    rig_stop(&rig);
}

TEST(a_boss_calls_its_guards_once_and_they_take_its_side)
{
    Rig rig = rig_start((RigDesc){
        .config = odd_golem,
        .brain = "extends golem\nstate chase, attack\nto roar when phase < 2 and hp < 50%\n"
                 "state roar\nenter phase 2, summon sentinel 3\nto chase when time > 1\n"});
    run(&rig, "god on\nspawn odd ahead 3 as boss with team=red\nwait 2\nhurt boss 151\nwait 6\n"
              "expect count.sentinel == 3\nexpect count.team.red == 4\nwhy boss");
    assert_non_null(strstr(reply_string(&rig, "text"),
                           "roar: its health is 49.67%, which is under 50% (test.brain:3)"));
    for (int row = 0; row < creature_count(rig.world); row++)
        assert_int_equal(GET(rig.world, Mind, creature_in_row(rig.world, row))->target.id,
                         first_player(rig.world).id);
    rig_stop(&rig);
}

TEST(a_slime_splits_when_it_dies_on_its_own_side_of_a_wall)
{
    Rig rig = rig_start(
        (RigDesc){.config = odd, .brain = "state idle\nstate dead\nenter summon rabbit 12\n"});
    run(&rig, "fill stone_wall 18 18 23 23 hollow\nspawn odd at 21 21 as s\nwait 1\nkill s\nwait "
              "2\nexpect count.rabbit == 12");
    for (int row = 0; row < creature_count(rig.world); row++) {
        const vec3s at = position_of(rig.world, creature_in_row(rig.world, row));
        CHECK(at.x > 19 && at.x < 23 && at.z > 19 && at.z < 23, "one is at %g %g", (double)at.x,
              (double)at.z);
    }
    rig_stop(&rig);
}

TEST(summoning_stops_at_the_entity_limit)
{
    Rig rig = rig_start((RigDesc){
        .config = odd,
        .brain =
            "state idle\nenter summon odd 200000, summon odd 200000\nto idle when time >= 0\n"});
    enum { LEFT = 500 };
    while (ecs_room(&rig.world->ecs) > LEFT)
        ecs_create(&rig.world->ecs);
    run(&rig, "spawn odd at 20 20");
    for (int tick = 0; tick < 3 * THINK_INTERVAL; tick++)
        world_step(rig.world);
    assert_int_equal(creature_count(rig.world), LEFT);
    rig_stop(&rig);
}

TEST(an_alert_reaches_those_who_help_it_and_goes_no_further)
{
    Rig rig = rig_start(
        (RigDesc){.config = "[odd]\nextends = golem\nbrain = test\nhelps = odd\nherd_range = 8\n",
                  .brain = "extends golem\nstate chase\nenter alert\n"});
    run(&rig, "god on\ntp 20 20\nspawn odd at 23 20 as first\nspawn odd at 30 20 as second\nspawn "
              "odd at 37 20 as third\n"
              "spawn golem at 25 25 as other\nwait 1\n"
              "expect second.target == 1\nexpect third.state == idle\nexpect other.state == idle");
    rig_stop(&rig);
}

TEST(a_medic_goes_to_the_worst_hurt_and_heals_nobody_else)
{
    Rig rig =
        rig_start((RigDesc){.config = "[odd]\nbrain = test\nhelps = golem\nheal_rate = "
                                      "20\n[golem]\nheal_rate = 0\n[sentinel]\nheal_rate = 0\n",
                            .brain = "state nurse\ndo tend\n"});
    run(&rig, "spawn odd at 20 20 as m\nspawn golem at 24 20 as light\nspawn golem at 20 28 as "
              "bad\nspawn sentinel at 15 20 as other\n"
              "hurt light 20\nhurt bad 200\nhurt other 30\nwait 5\nexpect bad.hp > 130\nexpect "
              "light.hp == 280\n"
              "wait 30\nexpect bad.hp == 300\nexpect light.hp == 300\nexpect other.hp == 30");
    assert_true(count_events(&rig, "m", EVENT_HEAL) > 0);
    rig_stop(&rig);
}

TEST(an_alarm_does_not_take_a_medic_from_its_patient)
{
    Rig rig = rig_start((RigDesc){.config = "[odd]\nbrain = test\nheal_rate = 1\n",
                                  .brain = "state idle\nto mend when notices_wounded\nstate "
                                           "mend\ndo tend\nto idle when target_hp >= 100%\n"});
    run(&rig,
        "notarget on\nspawn golem at 20 20 as g with team=red damage=0 heal_rate=0\nhurt g 50\n"
        "spawn odd at 16 20 as m with team=red\nspawn tiger at 23 20 with team=blue\nwait 0.5");
    count_events(&rig, "m", EVENT_STATE);
    run(&rig, "wait 6\nexpect g.hp < 240\nexpect m.target == %u", named(&rig, "g").id);
    assert_int_equal(count_events(&rig, "m", EVENT_STATE), 0);
    rig_stop(&rig);
}

TEST(a_medic_that_fights_keeps_to_its_enemy_and_never_strikes_a_patient)
{
    Rig rig = rig_start((RigDesc){
        .config = "[odd]\nbrain = test\nhelps = golem\nheal_rate = 100\n",
        .brain =
            "extends golem\nstate chase, attack\nto mend when notices_wounded and target_hp < 50%\n"
            "state mend\ndo tend\nto chase when time > 4\n"});
    run(&rig, "god on\nspawn golem ahead 7 as g with aggro_range=0 heal_rate=0\nspawn odd ahead 2 "
              "as m\nwait 1\n"
              "hurt g 10\nwait 3\nexpect m.state == attack\nexpect m.target == 1\n"
              "hurt g 200\nwait 1\nexpect m.state == mend\nwait 9\nexpect g.hp == 300\nexpect "
              "m.target == 1");
    assert_true(GET(rig.world, Health, named(&rig, "g"))->struck_at == NEVER);
    rig_stop(&rig);
}

TEST(an_island_counts_what_a_species_has_become_towards_its_population)
{
    Rig rig = rig_start(
        (RigDesc){.map = "island",
                  .config = "[world]\nsize = 160\nwildlife_interval = 1\n[odd]\nextends = "
                            "pig\npopulation = 20\nbrain = test\n[night_form]\nextends = pig\n",
                  .brain = "extends grazer\nstate any\nto turn when night\nstate turn\nenter "
                           "become night_form\n"});
    run(&rig, "god on\nset tiger.hunts none\nset crocodile.hunts none\nset wolf.hunts none\nwait "
              "10\nvalue count.odd");
    const int by_day = cJSON_GetObjectItem(rig.reply, "value")->valueint;
    assert_true(by_day > 0);
    run(&rig, "time 22:00\nwait 10\nexpect count.odd == 0\nexpect count.night_form == %d", by_day);
    rig_stop(&rig);
}

TEST(a_follower_keeps_near_its_owner)
{
    Rig rig = rig_start((RigDesc){.config = odd, .brain = "state heel\ndo follow\n"});
    run(&rig, "spawn odd at 40 40 as dog with owner=player\nspawn odd at 40 45 as stray\nwait 12\n"
              "expect distance.dog.player < 5\nexpect distance.stray.player > 25");
    rig_stop(&rig);
}

TEST(any_stock_brain_works_in_a_species_that_names_nothing_else)
{
    static const char *const brains[] = {"golem",     "sentinel", "grazer",
                                         "patroller", "hunter",   NULL};
    EACH_WITH (brain, brains) {
        Text config = {0};
        text_format(&config, "[odd]\nbrain = %s\n", brain);
        Rig rig = rig_start((RigDesc){.config = config.bytes});
        run(&rig, "spawn odd ahead 1.5 as a with run_speed=0 walk_speed=0");
        strike(&rig, "a");
        run(&rig, "reset a.run_speed\nreset a.walk_speed\nwait 3");
        const bool fights = kind_can(kind_named(&rig, "odd"), TRAIT_FIGHTS);
        run(&rig, fights ? "expect player.hp < 100" : "expect distance.a.player > 6");
        check_watchdog(&rig);
        rig_stop(&rig);
        text_free(&config);
    }
}

TEST(a_brain_reaches_the_living_and_one_whose_state_is_gone_starts_again)
{
    Rig rig =
        rig_start((RigDesc){.config = odd, .brain = "state one\nto two when hp < 30\nstate two\n"});
    run(&rig,
        "spawn odd as whole\nspawn odd as hurt\nhurt hurt 1\nwait 1\nexpect hurt.state == two");
    rig_write_brain(
        &rig, "test",
        "state zero\nto one when night\nstate one\nto three when time > 1.5\nstate three\n");
    run(&rig, "reload\nexpect hurt.state == zero\nexpect whole.state == one\nwait 0.7\nexpect "
              "whole.state == three");
    run(&rig, "set odd.brain grazer\nexpect whole.state == wait");
    rig_stop(&rig);
}

TEST(a_line_asks_about_the_target_after_finding_one_and_cites_its_own_number)
{
    Rig rig = rig_start((RigDesc){
        .config = odd,
        .brain = "state hide\nto leap when target_distance < 4 and notices_enemy\nstate leap\n"});
    run(&rig, "spawn odd ahead 6 as far\nspawn odd ahead 3 as near\nwait 1\nexpect far.state == "
              "hide\nexpect near.state == leap");
    check_says(&rig, "why near", "you are 3 m away, which is under 4 m (test.brain:2)", false);
    rig_stop(&rig);
}

TEST(an_hour_may_be_written_as_on_a_clock)
{
    Rig rig = rig_start(
        (RigDesc){.config = odd, .brain = "state early\nto late when hour >= 20:30\nstate late\n"});
    run(&rig, "time 20:20\nspawn odd as a\nwait 1\nexpect a.state == early\ntime 20:31\nwait "
              "1\nexpect a.state == late");
    rig_stop(&rig);
}

TEST(a_medic_heals_its_team_and_why_says_when_it_has_nobody)
{
    Rig rig = rig_start((RigDesc){.config = odd, .brain = "state nurse\ndo tend\n"});
    run(&rig, "notarget on\nspawn odd at 20 20 as m\nspawn golem at 24 20 as g with team=red "
              "heal_rate=0\nhurt g 30\nwait 3\nexpect g.hp == 270");
    check_says(&rig, "why m",
               "`do tend` has nothing to do: it has no team and helps nobody (helps = none", false);
    run(&rig, "set m.team red\nwait 1");
    check_says(&rig, "why m", "`do tend` is at work: golem 3 (g) is hurt", false);
    run(&rig, "wait 9\nexpect g.hp == 300");
    rig_stop(&rig);
}
