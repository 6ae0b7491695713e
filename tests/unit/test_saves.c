#include <string.h>

#include "core/file_name.h"
#include "runner/test.h"
#include "save/database.h"
#include "support/invariants.h"
#include "support/saves.h"

static const char boars[] = "[boar]\nextends = pig\nhp = 80\nradius = 0.6\n";

static void save_and_load(Rig *from, Rig *to)
{
    run(from, "save moved");
    run(to, "load %s", cJSON_GetObjectItem(from->reply, "file")->valuestring);
}

TEST(a_loaded_game_runs_in_lockstep_with_one_that_was_never_saved)
{
    for (int seed = 0; seed < soak(4, 300); seed++) {
        const char *config = "[golem]\naggro_range = 60\nneeds_sight = false\n";
        Rig kept = rig_busy((uint64_t)seed, config);
        Rig loaded = rig_start((RigDesc){.config = config});
        Random random = random_stream((uint64_t)seed, 1);
        bool shared_a_field = false;
        run(&kept, "spawn golem 120 at 32 32 spread 45");
        for (int round = 0; round < 4; round++) {
            save_and_load(&kept, &loaded);
            for (int i = 0; i < BODY_CLASSES; i++)
                shared_a_field |= loaded.world->flows[i].laid;
            for (int tick = 20 + random_below(&random, 90); tick > 0; tick--) {
                Random same = random;
                play_at_random(&kept, &random);
                play_at_random(&loaded, &same);
                world_step(kept.world);
                world_step(loaded.world);
            }
            CHECK(world_hash(kept.world) == world_hash(loaded.world), "seed %d parts in round %d",
                  seed, round);
            run(&kept, round % 2 ? "kill rock" : "spawn rock 3 at 32 32 spread 20\nwait 0.6");
        }
        CHECK(shared_a_field || seed > 0, "no flow field was in any save");
        rig_stop(&kept);
        rig_stop(&loaded);
    }
}

TEST(an_island_is_kept_whole_and_not_made_again)
{
    Rig kept = rig_start((RigDesc){.map = "island", .seed = 4, .config = "[world]\nsize = 160\n"});
    Rig loaded = rig_start((RigDesc){.config = "[world]\nsize = 160\n"});
    kept.world->terrain->heights[0] -= 1; // as another generator might have made it
    terrain_change_cell(kept.world->terrain, (Cell){0, 0}, 0);
    run(&kept, "kill pig\nwait 3");
    save_and_load(&kept, &loaded);
    run(&kept, "wait 25");
    run(&loaded, "wait 25");
    assert_true(world_hash(kept.world) == world_hash(loaded.world));
    rig_stop(&kept);
    rig_stop(&loaded);
}

TEST(a_save_keeps_its_mode_and_takes_the_rest_from_the_config)
{
    Rig maker =
        rig_start((RigDesc){.config = "[world]\nmode = creative\n[golem]\naggro_range = 30\n"});
    Rig opener = rig_start((RigDesc){.config = "[rock]\nradius = 2\n"});
    run(&maker, "spawn rock at 10 10\nspawn pig at 11.5 10 as p");
    run(&opener, "set world.mode survival\nset pig.hp 7");
    save_and_load(&maker, &opener);
    run(&opener,
        "reload\nexpect world.mode == creative\nexpect golem.aggro_range == 4\nexpect p.hp == 7");
    check_bodies(opener.world);
    run(&opener, "set world.mode survival\nexpect world.mode == survival");
    rig_stop(&maker);
    rig_stop(&opener);
}

TEST(a_missing_species_is_kept_for_when_it_is_back)
{
    Rig maker = rig_start((RigDesc){.config = boars});
    Rig without = rig_start((RigDesc){0});
    Rig with = rig_start((RigDesc){
        .config = "[first]\nextends = deer\n[boar]\nextends = pig\nhp = 90\nradius = 0.6\n"});
    run(&maker, "spawn boar 3 at 20 20 spread 5 as b\nwait 6");
    save_and_load(&maker, &without);
    assert_non_null(strstr(cJSON_GetObjectItem(without.reply, "warnings")->valuestring, "[boar]"));
    run(&without, "expect b.hp == 80\nwait 5");
    refuse(&without, "spawn boar", "no longer in the config");
    save_and_load(&without, &with);
    assert_null(cJSON_GetObjectItem(with.reply, "warnings"));
    run(&with, "expect count.boar == 3\nexpect b.hp == 90");
    run(&maker, "wait 5");
    assert_true(world_hash(maker.world) == world_hash(with.world));

    free(rig_write(&without, "config.ini", boars, (int)strlen(boars)));
    run(&without, "reload\nspawn boar\nexpect count.boar == 4");
    rig_stop(&maker);
    rig_stop(&without);
    rig_stop(&with);
}

TEST(a_species_that_has_changed_family_starts_afresh)
{
    Rig maker = rig_start((RigDesc){.config = boars});
    Rig opener = rig_start((RigDesc){.config = "[boar]\nextends = golem\n"});
    run(&maker, "spawn boar at 20 20 as b\nwait 6");
    save_and_load(&maker, &opener);
    run(&opener, "wait 1\nexpect b.state == idle");
    rig_stop(&maker);
    rig_stop(&opener);
}

TEST(what_an_older_save_lacks_takes_its_default)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "god on\nspawn golem ahead 2 as g\nwait 1");
    GET(rig.world, Player, first_player(rig.world))->hunger = 5;
    forge_save(&rig, "old",
               "DELETE FROM fields WHERE sheet = 'Swing' OR field IN ('hunger', 'god');"
               "DELETE FROM kinds WHERE key = 'radius';"
               "INSERT INTO fields VALUES ('Body', 'forgotten', 4, x'00')");
    run(&rig, "load old\nexpect player.hunger == 100");
    assert_int_equal(GET(rig.world, Swing, named(&rig, "g"))->started, NEVER);
    run(&rig, "wait 3\nexpect player.hp < 100");
    rig_stop(&rig);
}

TEST(states_are_stored_by_name_and_not_by_number)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "spawn pig at 9 9 as p");
    forge_save(
        &rig, "swapped",
        "UPDATE names SET name = iif(name = 'wait', 'eat', 'wait') WHERE name IN ('wait', 'eat')");
    run(&rig, "load swapped\nexpect p.state == eat");
    rig_stop(&rig);
}

// Each fixture was written by a version that had that format, and the script beside it says what it
// holds.
TEST(every_format_has_a_fixture_that_opens_whole)
{
    for (int format = 1; format <= database_format(); format++) {
        Rig rig = rig_start((RigDesc){0});
        run(&rig,
            "load " GOLEMWOOD_SOURCE_DIR "/tests/saves/format-%d.save\nexec " GOLEMWOOD_SOURCE_DIR
            "/tests/saves/format-%d.gw",
            format, format);
        check_bodies(rig.world);
        rig_stop(&rig);
    }
}

// Each script holds what the released game answered.
TEST(released_saves_open_whole_and_play_on)
{
    static const char *const names[] = {"home",   "barn",   "lost-pack", "fight",
                                        "beacon", "modded", "island",    NULL};
    const char *stem = GOLEMWOOD_SOURCE_DIR "/tests/saves/format-1";
    Text mod = {0};
    assert_true(file_read_text(GOLEMWOOD_SOURCE_DIR "/tests/saves/format-1-modded.ini", 1, &mod,
                               &(Error){0}));
    EACH_WITH (name, names)
        for (int resaves = 0; resaves < 2; resaves++) {
            Rig rig =
                rig_start((RigDesc){.config = strcmp(name, "modded") == 0 ? mod.bytes : NULL});
            run(&rig, "load \"%s-%s.save\"\n%s", stem, name, resaves ? "save anew\nload anew" : "");
            run(&rig, "exec \"%s-%s.gw\"", stem, name);
            check_bodies(rig.world);
            rig_stop(&rig);
        }
    text_free(&mod);
}

TEST(a_shared_island_of_version_0_2_opens_whole)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "load \"%s/tests/saves/format-4-party.save\"", GOLEMWOOD_SOURCE_DIR);
    check_says(&rig, "pins", "90 90 camp", false);
    check_says(&rig, "weather", "rain", false);
    check_says(&rig, "places", "old_quarry at 45.5 108.5", false);
    assert_string_equal(GET(rig.world, Writing, named(&rig, "sign"))->text, "\uC9D1 home");
    run(&rig, "exec \"%s/tests/saves/format-4-party.gw\"", GOLEMWOOD_SOURCE_DIR);
    check_bodies(rig.world);
    rig_stop(&rig);
}

TEST(what_the_one_player_of_an_old_save_had_done_is_the_first_players)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "load \"%s/tests/saves/format-1-home.save\"\nplayers add ann", GOLEMWOOD_SOURCE_DIR);
    const uint64_t deeds = GET(rig.world, Player, first_player(rig.world))->deeds;
    assert_int_equal(deeds, 1U << DEED_DIG | 1U << DEED_DRINK);
    assert_int_equal(GET(rig.world, Player, named(&rig, "ann"))->deeds, 0);
    rig_stop(&rig);
}

TEST(a_save_from_later_rules_opens_with_a_warning)
{
    Rig rig = rig_start((RigDesc){0});
    forge_save(&rig, "later", "UPDATE settings SET value = '99' WHERE key = 'rules'");
    char *path = saves_path(&rig.game->saves, "later");
    Text warnings = {0};
    assert_true(game_load(rig.game, path, &warnings, &(Error){0}));
    assert_non_null(strstr(text_string(&warnings), "rules 99"));
    text_free(&warnings);
    free(path);
    rig_stop(&rig);
}

TEST(a_name_that_windows_forbids_is_refused_unless_a_save_has_it_already)
{
    static const char *const forbidden[] = {"con",    "NUL", "Aux.old", "com1",  "lpt\u00B2",
                                            "prn .x", "a:b", "a\\b",    "what?", "<a>",
                                            "a|b",    "*",   NULL};
    static const char *const allowed[] = {"console", "com", "com10", "co", "a.con", "null", NULL};
    Rig rig = rig_start((RigDesc){0});
    EACH_WITH (name, forbidden) {
        Error line;
        error_set(&line, "save %s", name);
        refuse(&rig, line.message, "Windows");
    }
    assert_false(file_exists(rig.game->saves.path));
    EACH_WITH (name, allowed)
        run(&rig, "save %s", name);
    Text image = read_saved(&rig);
    plant_save(&rig, "a:b", image.bytes, image.length);
    run(&rig, "load a:b\nsave a:b");
    text_free(&image);
    rig_stop(&rig);
}

TEST(a_mended_name_is_allowed_and_one_that_is_allowed_is_kept)
{
    static const char *const pieces[] = {"con", "LPT", "1",  ".",      " ",
                                         ":",   "/",   "\t", "\uC12C", "a"};
    Random random = random_stream(1, 1);
    for (int i = 0; i < 2000; i++) {
        Text name = {0};
        for (int count = random_below(&random, 4); count >= 0; count--)
            text_add(&name, pieces[random_below(&random, COUNT_OF(pieces))]);
        char *mended = file_name_mended(name.bytes);
        Error error;
        CHECK(file_name_check(mended, &error) && mended[0] != '.', "%s became %s", name.bytes,
              mended);
        if (file_name_check(name.bytes, &error) && name.bytes[0] != '.')
            assert_string_equal(mended, name.bytes);
        free(mended);
        text_free(&name);
    }
}

TEST(a_name_stays_text)
{
    static const char *const names[] = {"%s%n", "x');DROP", "a..", "섬 하나", "a.save", NULL};
    Rig rig = rig_start((RigDesc){0});
    EACH_WITH (name, names) {
        run(&rig, "save \"%s\"\nload \"%s\"", name, name);
        assert_true(string_starts_with(cJSON_GetObjectItem(rig.reply, "file")->valuestring,
                                       rig.game->saves.path));
    }
    run(&rig, "saves");
    assert_int_equal(cJSON_GetArraySize(cJSON_GetObjectItem(rig.reply, "saves")),
                     COUNT_OF(names) - 1);
    refuse(&rig, "load 섬 하", "did you mean 섬 하나?");
    refuse(&rig, "load /dev/zero", "not an ordinary file");
    Error line;
    error_set(&line, "save %s", rig.config_path);
    free(rig_write(&rig, "config.ini", "[golem]", 7));
    refuse(&rig, line.message, "not a Golemwood save");
    rig_stop(&rig);
}
