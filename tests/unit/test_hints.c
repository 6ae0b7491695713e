// Hints are sections of the config, which a mod can add to.
#include <string.h>

#include "runner/test.h"
#include "save/legacy_hints.h"

static Rig start_island(const char *hints)
{
    Text config = {0};
    text_format(&config, "[world]\nsize = 128\npeaceful = true\n%s", hints);
    Rig rig = rig_start((RigDesc){.map = "island", .config = config.bytes});
    text_free(&config);
    return rig;
}

static void check_hint(Rig *rig, const char *lines, const char *expected)
{
    run(rig, "%s\nhint", lines);
    assert_string_equal(reply_string(rig, "hint"), expected);
}

TEST(a_mod_adds_a_hint_that_an_item_brings_on_and_another_completes)
{
    Rig rig = start_island("[hint_ore]\nextends = hint\npriority = 1\nwhen_carrying = ore\n"
                           "done_with = iron 2\nimplies = hint_stone\n"
                           "text = Press {use} {or} } not {\n");
    check_hint(&rig, "step", "stone");
    check_hint(&rig, "give ore\ngive iron", "ore");
    assert_string_equal(reply_string(&rig, "text"), "Press e {or} } not {");
    check_hint(&rig, "give iron", "sticks");
    rig_stop(&rig);
}

TEST(a_hint_waits_out_its_delay_and_goes_once_it_has_been_shown)
{
    Rig rig = start_island("[hint_late]\nextends = hint\npriority = 1\ntext = Late\n"
                           "delay = 2\nshown_for = 2\n");
    check_hint(&rig, "wait 1", "stone");
    check_hint(&rig, "wait 1.2\nsave waiting\nload waiting", "late");
    check_hint(&rig, "wait 2", "stone");
    rig_stop(&rig);
}

TEST(a_condition_ends_the_wait_and_others_hold_a_hint_back)
{
    Rig rig = start_island("[hint_soon]\nextends = hint\npriority = 1\ntext = Soon\ndelay = 900\n"
                           "sooner_when = craft\nunless = evening\nfollows = hint_stone\n");
    check_hint(&rig, "give fibre 20\ncraft rope\nwait 0.6", "stone");
    check_hint(&rig, "hint skip\nwait 0.6", "soon");
    check_hint(&rig, "time 22", "night");
    rig_stop(&rig);
}

TEST(a_hint_can_belong_to_a_sort_of_country)
{
    Rig rig = start_island("[hint_wet]\nextends = hint\npriority = 1\ntext = Wet\nwhen_in = sea\n");
    check_hint(&rig, "step", "stone");
    check_hint(&rig, "tp 1 1", "wet");
    rig_stop(&rig);
}

TEST(the_first_keeper_is_suggested_soon_after_the_first_fire)
{
    Rig rig = rig_start((RigDesc){.map = "island", .config = "[hint_call]\ndelay = 1\n"});
    check_hint(&rig, "give axe\ngive log 9\nhint skip", "walls");
    check_hint(&rig, "wait 1.6", "call");
    rig_stop(&rig);
}

TEST(every_hint_names_only_keys_that_exist)
{
    Rig rig = rig_start((RigDesc){0});
    const Config *config = rig.world->config;
    int count = 0;
    for (int section = 0; section < config->sections.count; section++) {
        const HintSettings *hint = hints_settings(config, section);
        for (const char *at = hint ? hint->text : ""; (at = strchr(at, '{')); at++, count++) {
            char name[TEXT_SIZE];
            string_copy(name, strcspn(at, "}"), at + 1);
            CHECK(name_index(action_names, name) >= 0, "%s has {%s}", config_name(config, section),
                  name);
        }
    }
    assert_true(count > 0);
    rig_stop(&rig);
}

TEST(the_sets_of_an_older_save_are_taken_up_by_name)
{
    Rig rig = start_island("");
    Text image;
    sqlite3 *database = database_new(&image, 1 << 16);
    assert_int_equal(
        sqlite3_exec(database,
                     "INSERT INTO fields VALUES ('Player', 'hints_done', 4, x'09000000'),"
                     " ('Player', 'hints_skipped', 4, x'02000000');"
                     "INSERT INTO names VALUES ('Player', 'hints_done', 0, 'gone'),"
                     " ('Player', 'hints_done', 3, 'stone'), ('Player', 'hints_done', 99, 'axe'),"
                     " ('Player', 'hints_skipped', 1, 'sticks')",
                     NULL, NULL, NULL),
        SQLITE_OK);
    legacy_hints_read(database, rig.world);
    check_hint(&rig, "step", "axe");
    assert_true(hints_are_put_off(rig.world, first_player(rig.world)));
    database_complete(database, &image);
    text_free(&image);
    rig_stop(&rig);
}
