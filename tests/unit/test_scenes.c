// Scenes, which leave nothing behind, and the list of showcases.
#include "console/showcases.h"
#include "runner/test.h"

static char *write_showcase(const Rig *rig, const char *name, const char *text)
{
    Text path = {0};
    text_format(&path, "%s/showcases/%s", rig->folder, name);
    assert_true(file_write(path.bytes, text, (int)strlen(text), &(Error){0}));
    return path.bytes;
}

TEST(what_is_set_in_a_scene_ends_with_it_and_what_was_set_before_comes_back)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "set pig.hp 5\nsave before\nscene flat\nexpect pig.hp != 5\nset golem.hp 7\n"
              "set video.hints false");
    refuse(&rig, "writeconfig", "not written");
    run(&rig, "load before\nexpect pig.hp == 5\nexpect golem.hp != 7\nexpect video.hints == true\n"
              "writeconfig");
    rig_stop(&rig);
}

TEST(a_scenes_brain_is_the_players_to_edit_and_no_other_world_reads_it)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "save before\nscene flat brain pupil");
    assert_true(file_exists(reply_string(&rig, "file")));
    run(&rig, "set golem.brain pupil\nspawn golem ahead 30 as g\nexpect g.state == mend");
    free(write_showcase(&rig, "pupil.brain", "state dance\n  do stand\n"));
    run(&rig, "reload\nwait 0.2\nexpect g.state == dance");
    free(write_showcase(&rig, "pupil.brain", "state dance\n  do nonsense\n"));
    refuse(&rig, "reload", "pupil.brain:2");
    run(&rig, "scene flat brain pupil\nload before\nreload");
    assert_null(config_find_brain(rig.world->config, "pupil"));
    refuse(&rig, "scene flat brain ../pupil", "cannot name a brain");
    rig_stop(&rig);
}

TEST(a_script_whose_scene_fails_goes_no_further)
{
    Rig rig = rig_start((RigDesc){0});
    char *path = write_showcase(&rig, "bad.gw", "scene island 1 size 3\nspawn pig\n");
    attempt(rig.console, "exec %s", path);
    run(&rig, "expect count.pig == 0\nwriteconfig");
    free(path);
    rig_stop(&rig);
}

TEST(the_players_showcases_follow_the_games_and_must_begin_with_a_scene)
{
    Rig rig = rig_start((RigDesc){0});
    Error error;
    free(write_showcase(&rig, "0.gw", "# Mine\n# icon: pig\n# Two\n# lines.\n\n# No.\nkill all\n"));
    Showcases showcases = showcases_list(rig.game);
    const Showcase *mine = &showcases.items[showcases.count - 1];
    assert_int_equal(showcases.count, 6);
    assert_string_equal(mine->title, "Mine");
    assert_string_equal(mine->blurb.bytes, "Two lines.");
    ARRAY_EACH (const Showcase, showcase, showcases) {
        assert_int_not_equal(config_find_kind(rig.world->config, showcase->icon, FOR_KINDS),
                             NO_SECTION);
        Text script = {0};
        assert_int_equal(showcase_read(&showcase->file, &script, &error), showcase != mine);
        text_free(&script);
    }
    assert_non_null(strstr(error.message, "0.gw:7"));
    showcases_free(&showcases);
    rig_stop(&rig);
}
