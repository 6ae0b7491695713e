// What people type by habit: plurals, counts on either side, Minecraft's commands, web colours and
// loot tables.
#include <string.h>

#include "config/ini_edit.h"
#include "runner/test.h"
#include "support/rig.h"

TEST(kinds_may_be_plural_in_any_case_with_the_count_on_either_side)
{
    Rig rig = rig_start((RigDesc){.config = "[wolf]\nextends = tiger\n[fox]\nextends = pig\n"
                                            "[knife]\nextends = axe\n[crabs]\nextends = pig\n"});
    run(&rig, "spawn 5 golems\nexpect count.golems == 5\nspawn Tigers 3\nexpect count.TIGERS == 3");
    run(&rig, "spawn x2 wolves\nspawn FOXES 2x\nspawn deers x 4\nexpect count.deer == 4");
    run(&rig, "expect count.wolf == 2\nexpect count.fox == 2\nlist deers\nkill Golems");
    run(&rig, "expect count.golem == 0\nspawn crabs\nexpect count.crab == 0");
    run(&rig, "give 5 stones\ngive berries x3\ngive knives\nhold knives\ngive 9 fibres");
    run(&rig, "expect player.inventory.stones == 5\nexpect player.inventory.berry == 3");
    run(&rig, "craft 2 ropes\nexpect player.inventory.rope == 2");
    run(&rig, "spawn rock at 9 9 as deers\nkill deers\nexpect count.deer == 4");
    run(&rig, "players add rabbits\nplayers remove rabbits");
    refuse(&rig, "kill rabbits", "has left");
    refuse(&rig, "spawn 5", "KIND is missing");
    refuse(&rig, "spawn 0 pigs", "1 to 200000");
    refuse(&rig, "spawn 2 pigs 3", "not understood");
    refuse(&rig, "spawn 2 gollems", "did you mean golem?");
    refuse(&rig, "give 2 pigs", "no item");
    rig_stop(&rig);
}

TEST(minecrafts_modes_and_times_are_understood)
{
    static const char *const times[][2] = {{"set night", "21:00"}, {"set day", "07:00"},
                                           {"set Noon", "12:00"},  {"midnight", "00:00"},
                                           {"set 0", "06:00"},     {"set 18500", "00:30"},
                                           {"set 30000", "12:00"}, {"set 9:15", "09:15"},
                                           {"6", "06:00"},         {"23:00", "23:00"}};
    Rig rig = rig_start((RigDesc){0});
    for (int i = 0; i < COUNT_OF(times); i++) {
        run(&rig, "/time %s", times[i][0]);
        assert_string_equal(reply_string(&rig, "time"), times[i][1]);
    }
    run(&rig, "time set night");
    assert_true(is_night(rig.world->time));
    run(&rig, "/gamemode creative\nexpect world.mode == creative\n/gamemode 0 @s");
    run(&rig, "expect world.mode == survival\n/gamemode C\nexpect world.mode == creative");
    run(&rig, "/difficulty peaceful\nexpect world.peaceful == true\n/difficulty hard");
    run(&rig, "expect world.peaceful == false\nexpect world.difficulty == hard");
    refuse(&rig, "/gamemode spectator", "survival, creative");
    refuse(&rig, "/difficulty -1", "peaceful, easy");
    refuse(&rig, "/time set -5", "no time of day");
    refuse(&rig, "/time set", "missing");
    rig_stop(&rig);
}

TEST(minecrafts_selectors_are_understood)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "players add ann\n/give @p minecraft:axe 2\n/give @a stone 3\nas ann give @s log");
    run(&rig, "give ann log\nexpect player.inventory.axe == 2\nexpect ann.inventory.axe == 0");
    run(&rig, "expect ann.inventory.stone == 3\nexpect @s.inventory.stone == 3");
    run(&rig, "expect ann.inventory.log == 2\nexpect player.inventory.log == 0");
    run(&rig, "spawn pig 2 at 9 9; spawn deer at 9 20; spawn tree at 20 9; spawn wall at 20 20");
    run(&rig, "/kill @e[type=minecraft:pig]\nexpect count.pig == 0\nexpect count.deer == 1");
    run(&rig, "spawn stick at 30 30\n/kill @e\nexpect count.deer == 0\nexpect count.stick == 0");
    run(&rig, "expect count.tree == 1\nexpect count.wall == 1\nexpect count.player == 2");
    refuse(&rig, "/give @e stone", "only players");
    refuse(&rig, "/kill @e[type=pgi]", "did you mean pig?");
    refuse(&rig, "/kill @e[type=pig,distance=..5]", "@e[type=KIND]");
    refuse(&rig, "/kill @r", "@e[type=KIND]");
    run(&rig, "/tp @a 40 64 40\nexpect ann.z == 40\nexpect player.z == 40\nhurt @a 10");
    run(&rig, "expect ann.hp == 90\n/kill @s\nexpect count.player == 1\n/kill @a");
    run(&rig, "expect count.player == 0");
    rig_stop(&rig);
}

TEST(places_may_have_a_height_and_be_relative)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "/tp @s 10 64 12\nexpect player.x == 10\nexpect player.y == 0\n/tp ~ ~ ~5");
    run(&rig,
        "expect player.z == 17\n/tp ~5 ~\nexpect player.x == 15\n/tp 20 m 30 m\n/tp ~-2.5 -60 ~");
    run(&rig, "expect player.x == 17.5\n/summon golem ~ ~ ~5 as g\nexpect g.z == 35");
    run(&rig, "spawn pig at ~3 ~ as p\nexpect p.x == 20.5\n/summon deer 50 64 60 as d");
    run(&rig, "expect d.z == 60\nsummon rabbit 3\nexpect count.rabbit == 3");
    run(&rig, "summon crab 2 ~ ~ ~9\nexpect count.crab == 2\nfill wall ~2 ~2 ~3 ~3");
    run(&rig, "expect count.wall == 4\ntp p 70 70\nexpect p.x == 70");
    refuse(&rig, "/tp ~-50 ~ ~", "0 to 128");
    refuse(&rig, "/tp ~x ~", "not a number");
    refuse(&rig, "/tp 1 2 3 4", "not understood");
    refuse(&rig, "summon pig 10 20", "usage");
    rig_stop(&rig);
}

TEST(a_colour_may_begin_with_a_hash)
{
    static const char *const lines[] = {"tint = #808090",
                                        "tint=#808090 # grey",
                                        "tint = \"#808090\" ; a",
                                        "tint:   '#808090'// a",
                                        "tint #808090",
                                        "tint = 808090 #ffffff",
                                        "tint = #808090\n#c0ffee",
                                        NULL};
    EACH_WITH (line, lines) {
        Text file = {0};
        text_format(&file, "[pig] #facade\n%s\n", line);
        Rig rig = rig_start((RigDesc){.config = file.bytes});
        assert_int_equal(kind_named(&rig, "pig")->tint, 0x808090);
        rig_stop(&rig);
        text_free(&file);
    }
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "set pig.tint #a0b0c0 # pale\nexpect pig.tint == #A0B0C0\npig.tint = #010203; hash");
    run(&rig, "get pig.tint #ffffff\nwait 0 #decade\nexpect pig.tint == 010203");
    refuse(&rig, "set pig.tint #80809", "not a colour");
    rig_stop(&rig);
}

TEST(writing_a_colour_back_keeps_its_comment)
{
    Text file = {0};
    text_add(&file, "[pig]\ntint = #808090 # grey\n");
    ini_edit(&file, "pig", "tint", "102030");
    assert_string_equal(file.bytes, "[pig]\ntint = 102030 # grey\n");
    text_free(&file);
}

TEST(drops_take_ranges_and_chances_as_people_write_them)
{
    static const char *const cases[][2] = {{"meat 1-3, hide 50%", "meat 1-3, hide 50%"},
                                           {"meat 1–3, hide 30 %", "meat 1-3, hide 30%"},
                                           {"meat 0..3 (50%)", "meat 0-3 50%"},
                                           {"1 - 3 meat, 12.5% hide", "meat 1-3, hide 12.5%"},
                                           {"meat 1 to 3, hide 2 25%", "meat 1-3, hide 2 25%"},
                                           {"meat 2-2 100%", "meat 2"}};
    Rig rig = rig_start((RigDesc){.config = "[deer]\ndrops = meat 1 - 3, hide (50 %) ; a\n"});
    run(&rig, "expect deer.drops == meat 1-3, hide 50%%");
    for (int i = 0; i < COUNT_OF(cases); i++)
        for (int form = 0; form < 2; form++) {
            run(&rig, "set pig.drops %s", cases[i][form]);
            assert_string_equal(reply_string(&rig, "value"), cases[i][1]);
        }
    refuse(&rig, "set pig.drops meat 3-1", "write 1-3");
    refuse(&rig, "set pig.drops meat 1-300", "0 to 100");
    refuse(&rig, "set pig.drops hide 150%", "0 to 100");
    refuse(&rig, "set pig.drops hide %", "percentage");
    refuse(&rig, "set pig.drops hide, 50%", "no comma");
    refuse(&rig, "set axe.recipe stone 1..3", "only for drops");
    refuse(&rig, "set axe.recipe stone 50%", "only for drops");
    rig_stop(&rig);
}

TEST(a_name_in_a_list_may_begin_with_a_digit)
{
    Rig rig = rig_start((RigDesc){.config = "[2x4]\nextends = log\n"});
    run(&rig, "set pig.drops 5 2x4");
    assert_string_equal(reply_string(&rig, "value"), "2x4 5");
    run(&rig, "set pig.drops 2x4 3\nspawn pig\nkill pig\nexpect count.2x4 >= 1");
    rig_stop(&rig);
}

static int count_of(Rig *rig, const char *kind)
{
    run(rig, "value count.%s", kind);
    return cJSON_GetObjectItem(rig->reply, "value")->valueint;
}

TEST(drops_are_rolled_within_their_range_and_at_their_chance)
{
    enum { KILLS = 400 };
    Rig rig = rig_start((RigDesc){.config = "[pig]\ndrops = meat 1-3, hide 2 25%\n"});
    int with_meat[4] = {0};
    int with_hides = 0;
    for (int i = 0; i < KILLS; i++) {
        run(&rig, "kill all; spawn pig at 9 9; kill pig");
        const int meat = count_of(&rig, "meat");
        const int hides = count_of(&rig, "hide");
        CHECK(meat >= 1 && meat <= 3 && (hides == 0 || hides == 2), "%d meat, %d hides", meat,
              hides);
        with_meat[meat]++;
        with_hides += hides > 0;
    }
    for (int meat = 1; meat <= 3; meat++)
        CHECK_NEAR(with_meat[meat], KILLS / 3.0, 35);
    CHECK_NEAR(with_hides, KILLS / 4.0, 30);
    rig_stop(&rig);
}

TEST(staging_takes_minecrafts_order_and_people_for_places)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "/fill ~2 ~ ~2 ~4 ~ ~3 fence\nexpect count.fence == 6\nspawn pig at 20 20 as p "
              "team=red owner=@s\nexpect p.team == red\nexpect p.owner == 1");
    run(&rig, "/tp @s pig\nexpect distance.p.player < 2\n/teleport 90 90\n/tp @e[type=pig] "
              "@s\nexpect p.x > 88\ntp pig 30 30\ntp p\nexpect player.x < 32");
    rig_stop(&rig);
}

TEST(a_list_of_whom_to_fight_takes_all)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "set golem.attacks all\nspawn crab at 22 20\nspawn golem at 20 20 as g\nwait "
              "0.3\nexpect g.target == 2");
    refuse(&rig, "set golem.attacks tiger pig", "commas");
    rig_stop(&rig);
}

TEST(minecrafts_other_commands_are_understood_or_pointed_to_their_like)
{
    Rig rig = rig_start((RigDesc){.seed = 12});
    run(&rig, "tp 20 30\n/summon pig ~~~ as a\n/summon pig ~3~~-2 as b");
    run(&rig, "expect a.x == 20\nexpect b.x == 23\nexpect b.z == 28\n/seed");
    assert_string_equal(reply_string(&rig, "seed"), "12");
    refuse(&rig, "/team add red", "with team=red");
    refuse(&rig, "/Damage a 5", "`hurt WHO HP`");
    rig_stop(&rig);
}
