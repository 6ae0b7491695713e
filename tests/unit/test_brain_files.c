// Reading brain files: as people save them, with their slips, and past their limits.
#include <string.h>

#include "runner/test.h"

static const char odd[] = "[odd]\nbrain = test\n";
static const char good[] =
    "param limit 30%\nstate calm\ndo stand\nto upset when hp < limit and not night\n"
    "state upset\nenter sound golem_hurt\ndo wander, heal\nto calm when time >= 2.5\n";

// The hash of a short life under that file.
static uint64_t live_by(const char *bytes, int size)
{
    Rig rig = rig_start((RigDesc){.config = odd, .brain = "state other\n"});
    free(rig_write(&rig, "brains/test.brain", bytes, size));
    run(&rig, "reload\nspawn odd as a\nhurt a 25\nwait 1\nexpect a.state == upset\nwait 3\nexpect "
              "a.state == calm");
    const uint64_t hash = world_hash(rig.world);
    rig_stop(&rig);
    return hash;
}

TEST(a_file_as_people_save_it_reads_like_a_clean_one)
{
    static const char *const variants[] = {
        "\xEF\xBB\xBFparam limit 30 %\r\nstate calm\r\n\tdo\tstand\r\n\tto upset when hp<limit and "
        "not night\r\n"
        "state upset\r\nenter sound golem_hurt\r\ndo wander,heal\r\nto calm when time>=2.5",
        "PARAM Limit = 30%  # share\rState Calm:\r Do Stand\r To Upset When HP < LIMIT And Not "
        "Night\r"
        "STATE UPSET\rEnter Sound Golem_Hurt\rdo wander and heal\rto calm when time ≥ 2,5 s\r",
        "param\xC2\xA0limit 30%\nstate calm \ndo stand\nto upset when hp < limit and not night\n"
        "state upset\nenter sound “golem_hurt”\ndo wander, heal\nto calm when time >= 2.5\n\n\n",
        NULL};
    const uint64_t clean = live_by(good, (int)strlen(good));
    EACH_WITH (variant, variants)
        CHECK(live_by(variant, (int)strlen(variant)) == clean, "this went differently: %s",
              variant);

    Text wide = {0};
    text_add(&wide, "\xFF\xFE");
    for (const char *c = good; *c; c++)
        text_add_bytes(&wide, (char[]){*c, 0}, 2);
    assert_true(live_by(wide.bytes, wide.length) == clean);
    text_free(&wide);
}

// The file is refused with those words, and the brain that was there goes on.
static void check_refused(Rig *rig, const char *text, const char *expected)
{
    const Brain *before = kind_named(rig, "odd")->mind;
    rig_write_brain(rig, "test", text);
    refuse(rig, "reload", expected);
    assert_ptr_equal(kind_named(rig, "odd")->mind, before);
}

TEST(each_slip_is_named_with_its_line_and_the_last_good_brain_stays)
{
    static const char *const cases[][2] = {
        {"state a\ndo wnader\n",
         "test.brain:2: there is no action for `do` \"wnader\"; did you mean wander?"},
        {"state a\n\nto a when struk\n",
         "test.brain:3: there is no test \"struk\"; did you mean struck?"},
        {"state calm\nto clam when night\n",
         "test.brain:2: there is no state \"clam\"; did you mean calm?"},
        {"extends golme\n",
         "test.brain:1: there is no brain \"golme\" to extend; did you mean golem?"},
        {"state a\nenter summon pgi 2\n",
         "test.brain:2: there is no species \"pgi\"; did you mean pig?"},
        {"param limit 3\nstate a\nto a when hp < limti\n", "did you mean limit?"},
        {"state a\nto a when health < 3\n", "did you mean hp?"},
        {"state a\nto a when attacked\n", "did you mean struck?"},
        {"state a\nto a when !night\n", "write `not` for !"},
        {"state a\nto a when hour > 20:61\n", "test.brain:2:"},
        {"state a\nenter phase +1\n", "cannot add to it"},
        {"extends tiger\n", "`get tiger.brain`"},
        {"statee a\n", "did you mean state?"},
        {"extends test\n", "test.brain:1: test extends itself"},
        {"", "test.brain:1: the brain has no state"},
        {"do stand\nstate a\n", "test.brain:1: `do` belongs to a state"},
        {"state a\ndo alert\n", "belongs after `enter`"},
        {"state a\nto a\n", "`when` is missing"},
        {"state a\nto a when night or struck\n", "write a second `to` line"},
        {"state a\nto a when hp == 3\n", "compared with <, <=, > or >="},
        {"state a\nto a when time > 30%\n", "share of full health"},
        {"state a\nto a when hp < 1e999\n", "test.brain:2:"},
        {"state a\nenter summon pig -1\n", "test.brain:2:"},
        {"state a\nenter become animal\n", "family"},
        {"state a\nenter sound ../../secret\n", "cannot name a sound"},
        {"state a\nto a when %s%n\n", "\"%s%n\""},
        {"param hp 3\nstate a\n", "hp is a key of species already"},
        {"state a\nstate dead\ndo heal\n", "the dead do nothing"},
        {"state a\nto c when night\nchoice c\nto a when night\n", "may lead nowhere"},
    };
    Rig rig = rig_start((RigDesc){.config = odd, .brain = good});
    run(&rig, "spawn odd as a");
    for (int i = 0; i < COUNT_OF(cases); i++)
        check_refused(&rig, cases[i][0], cases[i][1]);
    run(&rig, "hurt a 25\nwait 1\nexpect a.state == upset");
    rig_stop(&rig);
}

TEST(one_reading_lists_every_error)
{
    static const char *const expected[] = {"wander?", "calm?",        "struck?",
                                           "night?",  "test.brain:4", NULL};
    Rig rig = rig_start((RigDesc){.config = odd, .brain = good});
    EACH_WITH (words, expected)
        check_refused(&rig, "state calm\ndo wnader\nto clam when struk and nihgt\nenter dance\n",
                      words);
    rig_stop(&rig);
}

static Text brain_of_size(int states, int exits)
{
    Text text = {0};
    for (int state = 0; state < states; state++) {
        text_format(&text, "state s%d\n", state);
        for (int exit = 0; exit < exits; exit++)
            text_format(&text, "to s%d when time > %d\n", (state + exit + 1) % states, exit);
    }
    return text;
}

TEST(the_largest_brain_runs_and_a_larger_one_is_refused)
{
    Text largest = brain_of_size(64, 32);
    Text more_states = brain_of_size(65, 1);
    Text more_exits = brain_of_size(2, 33);
    Rig rig = rig_start((RigDesc){.config = odd, .brain = largest.bytes});
    run(&rig, "spawn odd as a");
    assert_true(seconds_until(&rig, "a", "s63", 20) < 20);
    check_refused(&rig, more_states.bytes,
                  "test.brain:129: there are more states than the limit of 64");
    check_refused(&rig, more_exits.bytes, "test.brain:34: s0 has more exits than the limit of 32");
    rig_stop(&rig);
    text_free(&largest);
    text_free(&more_states);
    text_free(&more_exits);
}

TEST(a_state_that_nothing_leads_to_is_only_a_warning)
{
    Rig rig = rig_start((RigDesc){.config = odd, .brain = good});
    rig_write_brain(&rig, "test", "extends golem\nstate chse\ndo flee\n");
    check_says(&rig, "reload",
               "test.brain:2: warning: nothing leads to chse, so no "
               "creature will be in it; did you mean chase?",
               false);
    rig_stop(&rig);
}

TEST(a_fraction_of_a_hit_point_and_a_brain_left_unused_are_warned_of)
{
    Rig rig = rig_start((RigDesc){.config = odd, .brain = good});
    rig_write_brain(&rig, "test", "state a, b\nto b when hp < 0.3\n");
    check_says(&rig, "reload", "test.brain:2: warning: 0.3 is less than one hit point", false);
    rig_write_brain(&rig, "pig", "state a\n");
    check_says(&rig, "reload", "add brain = pig", false);
    rig_stop(&rig);
}

TEST(a_species_has_the_keys_that_its_brain_reads)
{
    Rig rig = rig_start((RigDesc){.config = odd, .brain = good});
    refuse(&rig, "set odd.aggro_range 5", "never reads");
    refuse(&rig, "set pig.aggro_range 5", "never reads");
    rig_write_brain(&rig, "test", "state calm\nto calm when notices_enemy\n");
    run(&rig, "reload\nexpect odd.aggro_range == 10\nset odd.aggro_range 5");
    refuse(&rig, "set odd.limit 5%", "limit");
    rig_stop(&rig);
}

TEST(a_param_is_a_key_like_any_other)
{
    Rig rig = rig_start((RigDesc){
        .config = "[odd]\nbrain = test\n[odder]\nextends = odd\nlimit = 60 %\n", .brain = good});
    run(&rig, "expect odder.limit == 60\nget odd.limit");
    assert_true(string_ends_with(reply_string(&rig, "source"), "test.brain:1"));
    run(&rig, "set odd.limit 10\nexpect odd.limit == 10\nreset odd.limit\nexpect odd.limit == 30\n"
              "set odd.limit 45%%\nwriteconfig\nreload\nget odd.limit");
    assert_non_null(strstr(reply_string(&rig, "source"), "config.ini"));
    rig_stop(&rig);
}

TEST(differences_names_the_players_own_brains)
{
    Rig rig = rig_start((RigDesc){0});
    check_says(&rig, "differences", "by default", false);
    rig_write_brain(&rig, "golem", "extends golem\n");
    run(&rig, "reload");
    check_says(&rig, "differences", "the brain golem is from", false);
    rig_stop(&rig);
}

TEST(a_players_own_golem_brain_can_extend_the_games_and_role_still_names_one)
{
    Rig rig = rig_start((RigDesc){.config = "[odd]\nextends = tiger\nrole = golem\n"});
    run(&rig, "expect odd.brain == golem\nspawn odd at 9 9 as a\nspawn golem at 20 9 as g");
    rig_write_brain(&rig, "golem", "extends golem\nstate idle\nto up when time > 1\nstate up\n");
    run(&rig, "reload\nwait 2\nexpect a.state == up\nexpect g.state == up");
    rig_stop(&rig);
}
