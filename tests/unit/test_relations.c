// Who fights whom, and one creature's own numbers.
#include <string.h>

#include "runner/test.h"
#include "support/invariants.h"

static int count_living(const Rig *rig, const char *species, const char *team)
{
    int count = 0;
    for (int row = 0; row < creature_count(rig->world); row++) {
        const Entity creature = creature_in_row(rig->world, row);
        count +=
            is_alive(rig->world, creature) &&
            GET(rig->world, Body, creature)->kind == config_find(rig->world->config, species) &&
            strcmp(kind_of(rig->world, creature)->relations.team, team) == 0;
    }
    return count;
}

TEST(golems_and_tigers_fight_to_an_end)
{
    for (int seed = 1; seed <= soak(1, 30); seed++) {
        Rig rig = rig_start(
            (RigDesc){.seed = (uint64_t)seed,
                      .config = "[golem]\nattacks = tiger\naggro_range = 60\n[tiger]\nattacks = "
                                "golem\naggro_range = 60\nview_angle = 360\n"});
        run(&rig, "tp 2 2\nspawn golem 50 at 54 64 spread 9\nspawn tiger 100 at 76 64 spread 9");
        for (int seconds = 0;
             count_living(&rig, "golem", "none") && count_living(&rig, "tiger", "none");
             seconds++) {
            CHECK(seconds < 120, "seed %d: both sides still stand", seed);
            run(&rig, "wait 1");
        }
        check_watchdog(&rig);
        run(&rig, "expect player.hp == 100");
        rig_stop(&rig);
    }
}

TEST(red_and_blue_fight_to_an_end_whatever_they_are)
{
    EACH_WITH (species, fighters) {
        Rig rig = rig_start((RigDesc){.seed = 5});
        run(&rig,
            "notarget on\nspawn %s 8 at 60 30 spread 3 facing 90 with team=red aggro_range=30\n"
            "spawn %s 8 at 68 30 spread 3 facing 270 with team=blue aggro_range=30",
            species, species);
        assert_int_equal(count_living(&rig, species, "red"), 8);
        for (int seconds = 0;
             count_living(&rig, species, "red") && count_living(&rig, species, "blue"); seconds++) {
            CHECK(seconds < 240, "both sides of %s still stand", species);
            run(&rig, "wait 1");
        }
        rig_stop(&rig);
    }
}

TEST(a_battle_at_the_games_own_ranges_draws_in_the_sleepers_and_ends)
{
    for (int seed = 1; seed <= soak(1, 30); seed++) {
        Rig rig = rig_start((RigDesc){.seed = (uint64_t)seed});
        run(&rig, "notarget on\nspawn golem 15 at 54 40 spread 6 with team=red hp=100\nspawn golem "
                  "15 at 66 40 spread 6 with team=blue hp=100\nspawn golem at 60 40 with "
                  "team=red\nspawn golem at 62 40 with team=blue\nwait 100");
        CHECK(!count_living(&rig, "golem", "red") || !count_living(&rig, "golem", "blue"),
              "seed %d: both sides still stand", seed);
        check_watchdog(&rig);
        rig_stop(&rig);
    }
}

TEST(a_species_rallies_against_a_creature_that_it_attacks_but_not_against_a_player)
{
    Rig rig = rig_start(
        (RigDesc){.config = "[golem]\nattacks = player, tigers\n[tiger]\nattacks = golem\n"});
    run(&rig, "god on\nspawn golem ahead 2 as g\nspawn golem ahead 9 as brother");
    strike(&rig, "g");
    run(&rig, "wait 1\nexpect brother.state == idle\nspawn golem at 20 20 as other\nspawn golem at "
              "12 20 as kin\nspawn tiger at 23 20\nwait 3\nexpect kin.state != idle");
    rig_stop(&rig);
}

TEST(a_team_outweighs_the_lists)
{
    Rig rig = rig_start((RigDesc){.config = "[golem]\nattacks = golem\n"});
    run(&rig,
        "spawn golem at 20 20 as a with team=red\nspawn golem at 23 20 as b with team=RED\nwait 3\n"
        "expect a.state == idle\nset golem.attacks none\nset b.team blue\nwait 3\nexpect a.hp < "
        "300\n"
        "set b.team red\nwait 4\nexpect a.target == null\nexpect b.target == null");
    rig_stop(&rig);
}

TEST(a_tiger_eats_only_what_it_hunts_and_is_credited)
{
    Rig rig = rig_start((RigDesc){.config = "[tiger]\nhunts = rabbit\nview_angle = "
                                            "360\n[rabbit]\nfears = none\nwalk_speed = 0.1\n"});
    run(&rig, "tp 120 120\nspawn tiger at 20 20 as t\nspawn pig at 23 20 as p\nwait 3\nexpect "
              "t.target == null\nspawn rabbit at 20 25 as r");
    const Entity rabbit = named(&rig, "r");
    assert_true(seconds_until(&rig, "t", "rest", 20) < 20);
    assert_int_equal(striker_of(rig.world, rabbit).id, named(&rig, "t").id);
    run(&rig, "expect p.hp == 30");
    rig_stop(&rig);
}

TEST(a_list_takes_in_descendants_and_fear_follows_it)
{
    Rig rig =
        rig_start((RigDesc){.config = "[pig]\nfears = golem\nalarm_range = 6\nview_angle = 360\n"});
    run(&rig, "spawn pig at 20 20 as p\nspawn sentinel at 23 20\nwait 1\nexpect p.state != flee\n"
              "spawn cinder at 20 23 as c\nwait 0.3\nexpect p.state == flee");
    run(&rig, "expect p.target == %u", named(&rig, "c").id);
    refuse(&rig, "set pig.fears golme", "did you mean golem?");
    rig_stop(&rig);
}

TEST(whoever_strikes_one_that_it_helps_becomes_its_target)
{
    Rig rig =
        rig_start((RigDesc){.config = "[golem]\nattacks = none\nhelps = pig\nherd_range = 10\n"});
    run(&rig, "god on\ntp 20 20\nspawn pig at 22 20 as p\nspawn golem at 29 20 as near\nspawn "
              "golem at 22 35 as far\nwait 0.2");
    strike(&rig, "p");
    run(&rig,
        "wait 1\nexpect near.target == 1\nexpect near.state == chase\nexpect far.state == idle");
    rig_stop(&rig);
}

TEST(whatever_can_fight_answers_whoever_strikes_it)
{
    EACH_WITH (species, fighters) {
        Rig rig = rig_start((RigDesc){0});
        run(&rig,
            "set %s.attacks none\n"
            "set moss_keeper.attacks %s\nspawn %s at 20 20 as victim with hp=1000\nspawn "
            "moss_keeper at 23 20 as bully with damage=1 hp=900 windup_time=0.1\n"
            "set bully.heal_rate 0\nwait 12\nexpect bully.hp < 900",
            species, species, species);
        rig_stop(&rig);
    }
}

TEST(notarget_hides_the_player_until_they_strike)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "notarget on\nspawn golem ahead 2 as g\nspawn deer ahead 3 as d\nwait 2\nexpect "
              "g.state == idle\nexpect d.state != flee");
    strike(&rig, "g");
    run(&rig, "wait 0.5\nexpect g.target == 1");
    rig_stop(&rig);
}

TEST(one_guard_can_have_a_longer_range_than_its_brothers)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig,
        "god on\ntp 20 20\nspawn golem at 30 20 as keen with aggro_range=12\nspawn golem at 20 30 "
        "as plain\nwait 1\n"
        "expect keen.state == chase\nexpect plain.state == idle\nexpect golem.aggro_range == 4\n"
        "set golem.aggro_range 5\nexpect keen.aggro_range == 12\nexpect plain.aggro_range == 5\n"
        "set plain.aggro_range 11\nwait 0.2\nexpect plain.state == chase\n"
        "reset keen.aggro_range\nexpect keen.aggro_range == 5");
    rig_stop(&rig);
}

TEST(own_values_are_hashed_saved_and_rewound)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "spawn golem at 9 9 as g\nwait 1");
    const uint64_t plain = world_hash(rig.world);
    run(&rig, "set g.damage 7");
    assert_true(world_hash(rig.world) != plain);
    run(&rig, "reset g.damage");
    assert_true(world_hash(rig.world) == plain);
    run(&rig, "set g.damage 7\nwait 1\nset g.damage 8\nset g.needs_sight off\nset g.team red\nset "
              "g.owner player\nwait 1\n"
              "save own\nrewind 1.5\nexpect g.damage == 7\nexpect g.team == none\nexpect g.owner "
              "== null\n"
              "load own\nexpect g.damage == 8\nexpect g.needs_sight == false\nexpect g.team == "
              "red\nexpect g.owner == 1");
    rig_stop(&rig);
}

TEST(a_value_that_one_creature_cannot_have_is_refused_and_nothing_is_spawned)
{
    static const char *const cases[][2] = {
        {"spawn golem with radius=2", "size"},
        {"spawn golem with agro_range=2", "did you mean aggro_range?"},
        {"spawn golem with aggro_range=-2", "aggro_range"},
        {"spawn golem with aggro_range", "KEY=VALUE"},
        {"spawn pig with aggro_range=2", "never reads"},
        {"spawn golem with owner=nobody_here", "nobody_here"},
    };
    Rig rig = rig_start((RigDesc){0});
    const uint64_t before = world_hash(rig.world);
    for (int i = 0; i < COUNT_OF(cases); i++)
        refuse(&rig, cases[i][0], cases[i][1]);
    assert_true(world_hash(rig.world) == before);
    rig_stop(&rig);
}
