// What lets data make another game: rulesets, upgrades, bounties, and assaults that a script calls.
#include "runner/test.h"
#include "ui/widgets/catalogue.h"

#define ROUNDS                                                                                     \
    "[first]\nextends = assault\nwarning_time = 1\nrekindle_rate = 0\ndecisive = true\n"           \
    "next = second\n[second]\nextends = first\nnext = none\n"                                      \
    "[one]\nextends = wave\nassault = first\ncount = 1\nends = 0\nbrings = sapling\n"              \
    "spread = 0\ndistance = 12\n[two]\nextends = one\nassault = second\n"                          \
    "[sapling]\nsmothers = 10\n"

#define TOWERS                                                                                     \
    "[base]\nextends = building\n[turret]\nextends = building\nupgrades = base\n"                  \
    "recipe = stone 2\n"

TEST(a_ruleset_brings_its_own_recipes_and_hints_and_hides_the_others)
{
    Rig rig = rig_start((RigDesc){
        .config = "[toy]\nextends = building\nrecipe = stone\nruleset = toys\n"
                  "[hint_toy]\nextends = hint\nruleset = toys\ntext = Play\nshown_for = 1\n"});
    const int floors = catalogue_count(rig.world->config, CATEGORY_FLOORS);
    run(&rig, "give stone 2\ngive fibre 20\ncraft rope");
    refuse(&rig, "craft toy", "no recipe");
    refuse(&rig, "build toy", "no recipe");
    run(&rig, "set world.ruleset toys\ncraft toy\nbuild toy\nhint");
    assert_string_equal(reply_string(&rig, "hint"), "toy");
    refuse(&rig, "craft rope", "no recipe");
    assert_true(floors > 0 && catalogue_count(rig.world->config, CATEGORY_FLOORS) == 0);
    run(&rig, "wait 2\nhint");
    assert_string_equal(reply_string(&rig, "hint"), "none");
    rig_stop(&rig);
}

static void click(Rig *rig, const char *action)
{
    run(rig, "wait 0.3\ntap %s\nwait 0.3", action);
}

TEST(an_upgrade_goes_only_in_place_of_its_base_which_comes_back)
{
    Rig rig = rig_start((RigDesc){.config = TOWERS});
    run(&rig, "give stone 6\nbuild turret\nlook 0 -30");
    click(&rig, "attack");
    check_says(&rig, "build", "Aim at a base", false);
    run(&rig, "look 90\nspawn wall ahead 3\nlook at wall");
    click(&rig, "attack");
    run(&rig, "expect count.turret == 0\nlook 180\nspawn base ahead 3\nlook at base");
    click(&rig, "attack");
    run(&rig, "expect count.turret == 1\nexpect count.base == 0\n"
              "expect player.inventory.base == 0\nexpect player.inventory.stone == 4");
    click(&rig, "undo");
    run(&rig, "expect count.base == 1\nexpect player.inventory.stone == 6");
    click(&rig, "attack");
    click(&rig, "dismantle");
    run(&rig, "expect count.turret == 0\nexpect count.base == 1\n"
              "expect player.inventory.turret == 1");
    rig_stop(&rig);
}

TEST(a_bounty_is_paid_to_every_player_for_their_own_sides_kills_alone)
{
    Rig rig = rig_start((RigDesc){.config = "[sapling]\nbounty = iron 3\nrun_speed = 2\n"});
    run(&rig, "god on\nplayers add ann\nspawn sapling ahead 9\nkill sapling\n"
              "spawn sapling at 20 20 with team=red\nspawn tiger at 22 20 with team=blue\nwait 9\n"
              "expect count.sapling == 0\nexpect player.inventory.iron == 0\nkill tiger");
    run(&rig, "spawn arrow_tower at 70 64\nspawn sapling at 76 64\nwait 5\n"
              "expect player.inventory.iron == 3\nexpect ann.inventory.iron == 3");
    rig_stop(&rig);
}

TEST(only_a_defence_that_says_so_harms_one_with_a_title)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "god on\nspawn arrow_tower at 70 64\nspawn briar_king ahead 2 as king\nwait 4\n"
              "expect king.hp == 420\nset arrow_tower.harms_titled true\nwait 4\n"
              "expect king.hp < 420");
    rig_stop(&rig);
}

TEST(the_next_assault_comes_for_what_is_left_and_the_last_is_a_victory)
{
    Rig rig = rig_start((RigDesc){.config = ROUNDS});
    run(&rig, "notarget on\nassault first at 30 30 from 90\nexpect player.assault == announced\n"
              "wait 1.3\nspawn twig at 42 30 as east\nexpect distance.sapling.east < 3\nwait 3\n"
              "kill sapling\nwait 0.2\nexpect player.assault == announced");
    const float left = rig.world->progress.assault.hold;
    assert_true(left > 0 && left < FULL_HOLD);
    run(&rig, "save between\nload between\nwait 1.2\nexpect distance.sapling.east < 3\n"
              "kill sapling\nwait 0.2\nsave over\nload over\nwait 3\nexpect player.assault == won");
    assert_true(rig.world->progress.assault.hold == left);
    assert_int_equal(rig.world->progress.raids_beaten, 0);
    rig_stop(&rig);
}

TEST(a_decisive_assault_stays_lost_until_another_is_called)
{
    Rig rig = rig_start((RigDesc){.config = ROUNDS});
    run(&rig, "notarget on\nassault first at 30 30\nwait 20\nexpect player.assault == lost\n"
              "expect count.sapling == 0\nassault first\nexpect player.hold == 100");
    refuse(&rig, "assault frist", "first");
    refuse(&rig, "assault first at -5 9999", "");
    run(&rig, "set world.peaceful true");
    refuse(&rig, "assault first", "peaceful");
    rig_stop(&rig);
}
