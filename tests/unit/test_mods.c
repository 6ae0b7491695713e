// Mods: their order, their switches, their folders as people unpack them, and saves that use them.
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "game/reloader.h"
#include "runner/test.h"
#include "sim/query/places.h"
#include "support/rig.h"

#define FOX "[fox]\nextends = pig\nhp = 11\nbrain = sly\n"
#define SLY "extends grazer\nstate wait\n  to flee when hp < 5\n"

static Rig with_foxes(void)
{
    Rig rig = rig_start((RigDesc){0});
    rig_put(&rig, "mods/foxes/fox.ini", FOX);
    rig_put(&rig, "mods/foxes/brains/sly.brain", SLY);
    run(&rig, "reload");
    return rig;
}

static void check_in_force(Rig *rig, const char *expected)
{
    Text names = {0};
    const cJSON *mod;
    run(rig, "mods");
    cJSON_ArrayForEach(mod, cJSON_GetObjectItem(rig->reply, "mods"))
    {
        text_separate(&names, " ");
        text_add(&names, cJSON_GetObjectItem(mod, "name")->valuestring);
        assert_true(file_is_folder(cJSON_GetObjectItem(mod, "folder")->valuestring));
    }
    assert_string_equal(text_string(&names), expected);
    text_free(&names);
}

static void link_to(const Rig *rig, const char *target, const char *name)
{
    char *path = path_join(rig->folder, name);
    assert_int_equal(symlink(target, path), 0);
    free(path);
}

TEST(mods_lie_between_the_game_and_the_player_in_order_of_name)
{
    Rig rig = rig_start((RigDesc){.config = "[golem]\nhp = 3\n"});
    rig_put(&rig, "mods/Zoo/z.ini", "[golem]\nhp = 1\ndamage = 1\n");
    rig_put(&rig, "mods/ants/a.ini", "[golem]\nhp = 2\ndamage = 2\naggro_range = 9\n");
    run(&rig, "reload\nexpect golem.hp == 3\nexpect golem.damage == 1\nget golem.aggro_range");
    assert_non_null(strstr(reply_string(&rig, "source"), "/mods/ants/a.ini:4"));
    check_in_force(&rig, "ants Zoo");
    run(&rig, "spawn golem ahead 20 as g\nwait 0.2");
    check_says(&rig, "why g", "(ants/a.ini:4)", false);
    check_says(&rig, "mods Zoo", "overrides: golem.damage = 1, in place of 2 from ants", false);
    check_says(&rig, "mods Zoo", "is overridden: golem.hp = 1, by 3 from config.ini", false);
    run(&rig, "set golem.aggro_range 20\nreset golem.aggro_range\nexpect golem.aggro_range == 9");
    rig_stop(&rig);
}

TEST(a_mod_comes_after_what_it_needs_and_is_switched_with_it)
{
    Rig rig = with_foxes();
    rig_put(&rig, "mods/arctic/mod.ini", "[mod]\nneeds = foxes\n[fox]\nhp = 12\n");
    run(&rig, "reload\nexpect fox.hp == 12");
    check_in_force(&rig, "foxes arctic");
    run(&rig, "mods off foxes");
    check_in_force(&rig, "");
    run(&rig, "reload\nmods on arctic\nexpect fox.hp == 12");
    rig_put(&rig, "mods/arctic/mod.ini", "[mod]\nneeds = foxs\n");
    refuse(&rig, "reload", "mod.ini:2: arctic is left out");
    refuse(&rig, "reload", "did you mean foxes");
    rig_put(&rig, "mods/arctic/mod.ini", "[mod]\nneeds = foxes\n");
    rig_put(&rig, "mods/foxes/mod.ini", "[mod]\nneeds = arctic\n");
    run(&rig, "reload");
    check_in_force(&rig, "arctic foxes");
    rig_stop(&rig);
}

TEST(the_player_may_tune_a_mod_that_is_off_but_not_lean_on_it)
{
    Rig rig = with_foxes();
    rig_put(&rig, "config.ini", "[fox]\nhp = 40\n[pig]\nhp = 7\n");
    run(&rig, "reload\nset fox.walk_speed 2\nmods off foxes\nreload\nexpect pig.hp == 7");
    run(&rig, "set pig.hp 8\nwriteconfig");
    refuse(&rig, "spawn fox", "fox");
    run(&rig, "mods on foxes\nexpect fox.hp == 40");
    rig_put(&rig, "config.ini", "[pig]\nbrain = sly\n");
    run(&rig, "reload");
    refuse(&rig, "mods off foxes", "config.ini:2");
    run(&rig, "reload");
    check_in_force(&rig, "foxes");
    rig_stop(&rig);
}

TEST(a_mod_that_is_off_lends_a_model_only_to_what_would_have_none)
{
    Rig rig = with_foxes();
    rig_put(&rig, "mods/foxes/models/fox.model", "");
    rig_put(&rig, "mods/foxes/models/pig.model", "");
    run(&rig, "mods off foxes");
    const AssetFolders *folders = &rig.game->layers.assets;
    assert_false(assets_have(folders, &model_assets, "fox", &(Error){0}));
    EACH_WITH (name, ((const char *const[]){"fox", "pig", NULL})) {
        Asset file;
        assert_true(assets_find_even_off(folders, &model_assets, name, &file, &(Error){0}));
        assert_int_equal(file.fence != NULL, name[0] == 'f');
        asset_free(&file);
    }
    run(&rig, "scene flat\nmods on foxes");
    refuse(&rig, "mods off foxes", "leave it first");
    rig_stop(&rig);
}

TEST(a_mod_works_as_people_unpack_it)
{
    Rig rig = rig_start((RigDesc){0});
    rig_put(&rig, "mods/foxes-1.2 (1)/README.txt", "Enjoy");
    rig_put(&rig, "mods/foxes-1.2 (1)/foxes/FOX.INI", FOX);
    rig_put(&rig, "mods/foxes-1.2 (1)/foxes/Brains/Sly.brain", SLY);
    EACH_WITH (clutter,
               ((const char *const[]){
                   "mods/__MACOSX/foxes/._FOX.INI", "mods/Thumbs.db", "mods/desktop.ini",
                   "mods/foxes-1.2 (1)/__MACOSX/foxes/a.ini", "mods/foxes-1.2 (1)/desktop.ini",
                   "mods/foxes-1.2 (1)/foxes/._FOX.INI", "mods/foxes-1.2 (1)/foxes/desktop.ini",
                   "mods/foxes-1.2 (1)/foxes/Brains/Thumbs.db", NULL}))
        rig_put(&rig, clutter, "[.ShellClassInfo]\n\x01\x02");
    run(&rig, "reload");
    assert_null(cJSON_GetObjectItem(rig.reply, "warnings"));
    run(&rig, "expect fox.hp == 11\nmods off foxes-1.2 (1)");
    check_in_force(&rig, "");
    rig_stop(&rig);
}

TEST(two_copies_of_a_mod_are_told_apart)
{
    Rig rig = with_foxes();
    rig_put(&rig, "mods/foxes (1)/foxes/fox.ini", FOX);
    check_says(&rig, "reload", "the mod foxes has a [fox] too", false);
    check_says(&rig, "get fox.hp", "(foxes (1)/foxes/fox.ini:3)", false);
    rig_stop(&rig);
}

TEST(a_file_may_be_named_with_its_ending_and_one_that_is_missing_has_its_line)
{
    Rig rig = with_foxes();
    rig_put(&rig, "mods/foxes/z.ini",
            "[fox]\nmodel = models/Wolf.GLB\nbrain = sly.brain\ncalls = wolf_yip.wav, yap.ogg\n");
    check_says(&rig, "reload", "z.ini:4: warning: fox.calls: there is no sound yap;", false);
    run(&rig, "expect fox.model == wolf\nexpect fox.brain == sly");
    refuse(&rig, "set fox.health 3", "did you mean hp?");
    rig_stop(&rig);
}

TEST(what_is_misplaced_says_where_it_belongs)
{
    static const char *const cases[][2] = {
        {"mods/foxes.zip", "unpack this"},
        {"mods/fox.ini", "move it into a folder"},
        {"mods/models/fox.glb", "move it into a folder"},
        {"mods/interface/bestiary.ini", "move it into a folder"},
        {"mods/a/fox.glb", "into the mod's models/"},
        {"mods/a/fox.ini.txt", "take the .txt off"},
        {"mods/a/models/fox.fbx", "export it as .glb"},
        {"mods/a/brain/fox.brain", "into the mod's brains/"},
        {"mods/a/autoexec.gw", "cannot run commands"},
    };
    Rig rig = rig_start((RigDesc){0});
    for (int i = 0; i < COUNT_OF(cases); i++) {
        rig_put(&rig, cases[i][0], "");
        check_says(&rig, "reload", cases[i][1], false);
        rig_remove(&rig, "mods");
    }
    rig_put(&rig, "mods/pack/one/a.ini", "");
    rig_put(&rig, "mods/pack/two/a.ini", "");
    check_says(&rig, "reload", "holds 2 mods", false);
    rig_stop(&rig);
}

TEST(a_mod_reaches_nothing_outside_its_folder)
{
    Rig rig = with_foxes();
    rig_put(&rig, "secret/a.ini", "[pig]\nhp = 1\n");
    rig_put(&rig, "secret/a.brain", "state a\n");
    rig_put(&rig, "secret/a.model", "");
    static const char *const links[][2] = {{"../../secret/a.ini", "mods/foxes/a.ini"},
                                           {"../../../secret/a.brain", "mods/foxes/brains/a.brain"},
                                           {"../../secret", "mods/foxes/data"},
                                           {"../../secret", "mods/foxes/models"}};
    for (int i = 0; i < COUNT_OF(links); i++) {
        link_to(&rig, links[i][0], links[i][1]);
        refuse(&rig, "reload", "leads out of its mod's folder");
        rig_remove(&rig, links[i][1]);
    }
    rig_put(&rig, "mods/wrapper/README", "");
    link_to(&rig, "../../secret", "mods/wrapper/inner");
    link_to(&rig, "fox.ini", "mods/foxes/again.ini");
    run(&rig, "reload\nexpect pig.hp > 1");

    char *pipe = path_join(rig.folder, "mods/foxes/pipe.ini");
    assert_int_equal(mkfifo(pipe, 0600), 0);
    refuse(&rig, "reload", "not an ordinary file");
    free(pipe);
    rig_stop(&rig);
}

TEST(what_a_file_names_stays_inside_its_mod)
{
    Rig rig = with_foxes();
    rig_put(&rig, "mods/foxes/models/a.gltf", "");
    link_to(&rig, "../../..", "mods/foxes/models/up");
    Asset model;
    assert_true(assets_find(&rig.game->layers.assets, &model_assets, "A", &model, &(Error){0}));
    EACH_WITH (name, ((const char *const[]){"../../../config.ini", "/etc/passwd", "up/config.ini",
                                            "up/none.png", "none/../../../../config.ini",
                                            "../../foxes2/a.png", "file:a.png", NULL}))
        CHECK(!asset_reach(&model, name, &(Error){0}), "%s", name);
    EACH_WITH (name, ((const char *const[]){"a.png", "../textures/a.png", "./b/a.png", NULL})) {
        char *path = asset_reach(&model, name, &(Error){0});
        CHECK(path, "%s", name);
        free(path);
    }
    asset_free(&model);
    rig_stop(&rig);
}

TEST(a_mod_cannot_bind_keys_or_change_the_players_settings)
{
    Rig rig = rig_start((RigDesc){0});
    rig_put(&rig, "mods/a/a.ini", "[keys]\nforward = k\n[audio]\nvolume = 0.1\n[pig]\nhp = 2\n");
    check_says(&rig, "reload", "a.ini:2: warning: keys.forward is left out", false);
    run(&rig, "expect audio.volume > 0.1\nexpect pig.hp == 2\nget keys.forward");
    assert_null(strstr(reply_string(&rig, "source"), "a.ini"));
    rig_stop(&rig);
}

TEST(a_copy_of_the_games_own_data_is_a_mod_that_changes_nothing)
{
    Rig rig = rig_start((RigDesc){0});
    Strings paths = folder_list(GOLEMWOOD_SOURCE_DIR "/assets/data", ".ini");
    for (int i = 0; i < paths.count; i++) {
        Text text = {0};
        char *copy = path_join("mods/copy/data", path_file_name(paths.items[i]));
        assert_true(file_read(paths.items[i], 1, &text, &(Error){0}));
        rig_put(&rig, copy, text.bytes);
        text_free(&text);
        free(copy);
    }
    Report report = {0};
    Text changes = {0};
    CHECK(game_reload(rig.game, ALL_OR_NOTHING, &report, &changes), "%s",
          report.findings.items[0].line);
    assert_string_equal(changes.bytes, "the mod copy is on");
    text_free(&changes);
    report_free(&report);
    strings_free(&paths);
    rig_stop(&rig);
}

TEST(a_half_written_file_keeps_its_last_good_contents_and_the_rest_apply)
{
    Rig rig = with_foxes();
    Text noise = {0};
    for (int i = 0; i < 1500; i++)
        text_add(&noise, "more errors than are ever listed\n");
    rig_put(&rig, "mods/foxes/fox.ini", "[fox]\nextends = p");
    rig_put(&rig, "mods/a_noise/a.ini", noise.bytes);
    rig_put(&rig, "mods/pigs/a.ini", "[pig]\ndamage = 1\n");
    const uint64_t stamp = layers_stamp(&rig.game->layers);
    assert_true(stamp != rig.game->layers.stamp);
    Report report = {0};
    assert_false(game_reload(rig.game, SKIP_FAULTY_FILES, &report, &noise));
    assert_true(stamp == rig.game->layers.stamp);
    run(&rig, "expect fox.hp == 11\nexpect pig.damage == 1");
    report_free(&report);
    text_free(&noise);
    rig_stop(&rig);
}

TEST(a_reading_in_the_background_loses_nothing_that_is_set_meanwhile)
{
    Rig rig = with_foxes();
    EACH_WITH (meanwhile, ((const char *const[]){"wait 0.1", "set pig.hp 5", NULL})) {
        Reloader reloader;
        Report report = {0};
        Text changes = {0};
        rig_put(&rig, "mods/foxes/z.ini", meanwhile[0] == 'w' ? "fox.hp = 20" : "fox.hp = 21");
        reloader_start(&reloader, rig.game);
        run(&rig, "spawn fox ahead 3\n%s", meanwhile);
        assert_true(reloader_finish(&reloader, rig.game, &report, &changes));
        assert_non_null(strstr(changes.bytes, "fox.hp: "));
        text_free(&changes);
        report_free(&report);
    }
    run(&rig, "expect fox.hp == 21\nexpect pig.hp == 5");
    rig_stop(&rig);
}

TEST(a_save_names_a_missing_mod_and_keeps_its_things_until_it_is_back)
{
    Rig rig = with_foxes();
    rig_put(&rig, "mods/tweak/mod.ini", "[mod]\nversion = 2.1\n[pig]\nhp = 9\n");
    rig_put(&rig, "mods/foxes/more.ini",
            "[pelt]\nextends = hide\n[earth]\nextends = place\nradius = 5\npart_1 = fox at 0 0\n");
    run(&rig, "reload\nspawn fox ahead 5 as f\ngive pelt 3\nplaces add earth at 20 20\nsave one");
    const uint64_t hash = world_hash(rig.world);
    rig_remove(&rig, "mods/tweak");
    run(&rig, "mods off foxes");
    check_says(&rig, "load one", "the mod tweak (version 2.1), which is missing", false);
    run(&rig, "save two");
    check_says(&rig, "load two", "the mod foxes, which is not on. Kept until it is back: ", false);
    assert_null(place_settings(rig.world, &rig.world->places.items[0]));
    run(&rig, "save three\nmods on foxes\nload three");
    assert_null(cJSON_GetObjectItem(rig.reply, "warnings"));
    assert_non_null(place_settings(rig.world, &rig.world->places.items[0]));
    assert_true(world_hash(rig.world) == hash);
    run(&rig, "expect f.kind == fox\nexpect player.inventory.pelt == 3");
    rig_stop(&rig);
}

TEST(a_recording_plays_the_same_without_its_mod)
{
    Rig rig = with_foxes();
    rig_put(&rig, "mods/foxes/family.ini",
            "[canid]\nextends = fox\nfamily = true\n[dog]\nextends = canid\n");
    run(&rig, "reload\nrecord start r\nspawn dog 3 ahead 4\nwait 2\nrecord stop\nmods off foxes");
    check_says(&rig, "play r", "its hash is the same", false);
    refuse(&rig, "spawn canid", "family");
    rig_stop(&rig);
}

TEST(a_mod_says_what_it_adds_and_replaces)
{
    Rig rig = with_foxes();
    rig_put(&rig, "mods/foxes/models/Pig.model", "");
    rig_put(&rig, "mods/foxes/models/fox/scene.gltf", "");
    check_says(&rig, "mods foxes", "adds creatures: fox", false);
    check_says(&rig, "mods foxes", "adds models: fox", false);
    check_says(&rig, "mods foxes", "the model Pig, in place of that from the game", false);
    rig_put(&rig, "mods/foxes/wolf.ini", "[wolf]\nextends = tiger\n");
    check_says(&rig, "reload", "wolf.ini:2: warning: the game has a [wolf] too", false);
    refuse(&rig, "mods foxs", "did you mean foxes");
    check_says(&rig, "set pig.model foxx", "there is no model foxx; did you mean fox", false);
    rig_stop(&rig);
}
