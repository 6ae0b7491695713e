#include <string.h>

#include "config/starter.h"
#include "runner/test.h"

static void save(const Rig *rig, const char *text)
{
    free(rig_write(rig, "config.ini", text, (int)strlen(text)));
}

static const char *reply_text(const Rig *rig, const char *field)
{
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(rig->reply, field));
    return text ? text : "";
}

TEST(files_are_read_however_they_were_saved_or_pasted)
{
    static const char *const files[] = {
        "\xEF\xBB\xBF[golem]\r\naggro_range = 7.5",
        "[golem]\raggro_range = 7.5\r",
        "[golem]\n\thp = 300\n\taggro_range = 7.5\n",
        "[Golem]\naggroRange = 7,5 m\n",
        "[ golem ]  # the big one\naggro-range: \"7.5\" # was 4\n",
        "golem.aggro_range = 7.5\n",
        "[golem]\nhp = 3\n[pig]\n[golem]\nAggro Range=7.5;\n",
        "```ini\n［golem］\naggro_range\u00a0＝\u00a0“7.5”\u200b\n```\n",
        "[golem]\n; caf\xE9\naggro_range = \2237.5\224\n",
        "[golem]\n; \xB0\xF1\xB7\xBD\naggro_range\240= 7.5\n\032",
        "\uFEFF; one file\n\uFEFF[golem] ; and another\u2028aggro_range = 7.5",
        NULL,
    };
    Rig rig = rig_start((RigDesc){0});
    EACH_WITH (file, files) {
        save(&rig, "");
        run(&rig, "reload\nexpect golem.aggro_range == 4");
        save(&rig, file);
        run(&rig, "reload\nexpect golem.aggro_range == 7.5");
    }
    rig_stop(&rig);
}

TEST(wide_encodings_are_read_with_or_without_a_mark)
{
    static const char text[] = "[golem]\r\naggro_range = 7.5\r\n";
    Rig rig = rig_start((RigDesc){0});
    for (int variant = 0; variant < 8; variant++) {
        const int width = variant & 1 ? 4 : 2;
        Text bytes = {0};
        for (int i = variant & 2 ? -1 : 0; i < (int)strlen(text); i++)
            for (int byte = 0; byte < width; byte++)
                text_add_bytes(&bytes,
                               &(char){(char)((i < 0 ? 0xFEFFU : (unsigned char)text[i]) >>
                                              8 * (variant & 4 ? width - 1 - byte : byte))},
                               1);
        save(&rig, "");
        run(&rig, "reload");
        free(rig_write(&rig, "config.ini", bytes.bytes, bytes.length));
        run(&rig, "reload\nexpect golem.aggro_range == 7.5");
        free(rig_write(&rig, "config.ini", bytes.bytes, bytes.length - 1));
        refuse(&rig, "reload", "cut short");
        text_free(&bytes);
    }
    rig_stop(&rig);
}

TEST(a_name_in_the_western_code_page_is_the_same_name)
{
    Rig rig = rig_start((RigDesc){
        .config = "[l\366we]\nextends = pig\nhp = 9 ; \201\n[b\303\244r]\nextends = l\366we\n"});
    run(&rig, "expect löwe.hp == 9\nexpect bär.hp == 9\nexpect l\366we.hp == 9");
    rig_stop(&rig);
}

TEST(the_tail_of_a_long_comment_is_no_setting)
{
    Rig rig = rig_start((RigDesc){0});
    Text text = {0};
    text_format(&text, "[golem]\n; %0400d aggro_range = 99\n", 0);
    save(&rig, text.bytes);
    run(&rig, "reload\nexpect golem.aggro_range == 4");
    text_free(&text);
    rig_stop(&rig);
}

TEST(a_faulty_file_names_its_lines_and_changes_nothing)
{
    static const struct {
        const char *file, *expected;
    } cases[] = {
        {"[golem]\nhp = 9\nagro_range = 7\n",
         "config.ini:3: golem has no key \"agro_range\"; did you mean aggro_range?"},
        {"[gollem]\n", "config.ini:1: there is no section [gollem]; did you mean golem?"},
        {"[pig]\naggro_range = 7\n", "config.ini:2: a pig never attacks"},
        {"[golem]\naggro_range = 7 s\n", "metres"},
        {"[golem]\naggro_range = 7;5\n", "config.ini:2"},
        {"[golem]\naggro_range = -3\nhp = lots\n", "0 to 1000 m\n"},
        {"[golem]\naggro_range = -3\nhp = lots\n", "config.ini:3: golem.hp"},
        {"[golem\nhp = 3\n", "config.ini:1"},
        {"[golem] hp = 3\n", "its own line"},
        {"hp = 3\n", "in no section"},
        {"[golem]\nhp =\n", "has no value"},
        {"[a]\nextends = b\n[b]\nextends = a\n", "circle"},
        {"[boar]\nextends = pgi\n", "did you mean pig?"},
        {"[boar]\nextends = player\n", "cannot be extended"},
        {"[pig]\ndrops = stoen 2\n", "did you mean stone?"},
        {"[pig]\nrole = item\n", "no brain \"item\""},
    };
    Rig rig = rig_start((RigDesc){.config = "[golem]\nhp = 77\n"});
    for (int i = 0; i < COUNT_OF(cases); i++) {
        save(&rig, cases[i].file);
        refuse(&rig, "reload", cases[i].expected);
        run(&rig, "set pig.hp 5\nexpect golem.hp == 77");
    }
    rig_stop(&rig);
}

// As when the lines of an example are uncommented, but not its heading.
TEST(a_stray_extends_among_the_settings_is_not_blamed_on_the_installation)
{
    Rig rig = rig_start((RigDesc){0});
    save(&rig, "[keys]\nextends = pig\n");
    refuse(&rig, "reload", "config.ini:2: keys cannot extend anything");
    assert_null(strstr(reply_string(&rig, "error"), "install"));
    rig_stop(&rig);
}

TEST(extends_goes_sixteen_deep_and_no_further)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "set g1.extends golem");
    for (int depth = 2; depth <= MAX_EXTENDS_DEPTH; depth++)
        run(&rig, "set g%d.extends g%d", depth, depth - 1);
    run(&rig, "expect g16.hp == 300");
    refuse(&rig, "set g17.extends g16", "limit of 16");
    rig_stop(&rig);
}

TEST(a_parent_reaches_descendants_that_do_not_set_their_own)
{
    Rig rig = rig_start((RigDesc){.config = "[boar]\nextends = pig\n[animal]\nhp = 55\n"});
    run(&rig,
        "expect boar.hp == 55\nexpect deer.hp == 40\nexpect boar.population == 0\nget boar.hp");
    assert_non_null(strstr(reply_text(&rig, "source"), "config.ini:4"));
    run(&rig, "set pig.hp 60\nexpect boar.hp == 60\nget boar.hp");
    assert_string_equal(reply_text(&rig, "source"), "console");
    rig_stop(&rig);
}

TEST(a_reload_reaches_the_living_and_set_outlasts_it)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "spawn golem ahead 10 as g\nset golem.hp 500\nwait 1\nexpect g.state == idle");
    save(&rig, "[golem]\naggro_range = 12\nhp = 100\n");
    run(&rig, "reload\nwait 0.2\nexpect g.state == chase\nexpect g.hp == 500");
    rig_stop(&rig);
}

TEST(a_key_set_twice_warns_with_both_lines)
{
    Rig rig = rig_start((RigDesc){0});
    save(&rig, "[golem]\nhp = 5\nhp = 6\n");
    run(&rig, "reload");
    assert_non_null(strstr(reply_text(&rig, "warnings"), "line 2 and again on line 3"));
    run(&rig, "expect golem.hp == 6");
    rig_stop(&rig);
}

TEST(the_living_outlast_their_section_and_follow_a_new_parent)
{
    Rig rig = rig_start((RigDesc){.config = "[boar]\nextends = pig\n"});
    run(&rig, "god on\nset boar.hp 80\nspawn boar ahead 5 as b");
    save(&rig, "");
    run(&rig, "reload\nwait 5\nexpect b.hp == 80");
    refuse(&rig, "spawn boar", "no longer");
    save(&rig, "[boar]\nextends = tiger\n");
    run(&rig, "reload\nwait 0.2\nexpect b.state == chase");
    save(&rig, "[boar]\nextends = rock\n");
    run(&rig, "reload\nwait 1\nexpect b.tag == rock\nkill b\nexpect count.stone == 5");
    rig_stop(&rig);
}

TEST(a_window_applies_the_good_file_beside_a_faulty_one)
{
    Rig rig = rig_start((RigDesc){0});
    save(&rig, "[golem]\nhp = lots\n");
    char *extra = rig_write(&rig, "extra.ini", "pig.hp = 9", 10);
    Report report = {0};
    Layers layers = layers_new(&(FileSearch){.assets_folder = GOLEMWOOD_SOURCE_DIR "/assets",
                                             .user_file = rig.config_path,
                                             .extra_files = {&extra, 1, 1}},
                               NULL);
    Config *config = layers_read(&layers, NULL, SKIP_FAULTY_FILES, &report);
    assert_int_equal(report.error_count, 1);
    assert_true(config_kind(config, config_find(config, "pig"))->hp == 9);
    assert_true(config_kind(config, config_find(config, "golem"))->hp == 300);
    config_free(config);
    report_free(&report);
    layers_free(&layers);
    free(extra);
    rig_stop(&rig);
}

TEST(the_defaults_give_every_tunable_of_every_section)
{
    Rig rig = rig_start((RigDesc){0});
    ARRAY_EACH (const Section, section, rig.world->config->sections)
        for (int i = 0; i < tunable_count && !section->family; i++)
            CHECK(section->sources[i].given == role_in(section->values.role, tunables[i].scope),
                  "%s.%s", section->name, tunables[i].name);
    rig_stop(&rig);
}

TEST(the_starter_file_changes_nothing_even_when_uncommented)
{
    Rig rig = rig_start((RigDesc){0});
    Text starter = {0};
    Text uncommented = {0};
    starter_print(rig.world->config, &starter);
    assert_non_null(strstr(starter.bytes, "[golem]\n; hp = 300"));
    char *cursor = strstr(starter.bytes, "[golem]");
    for (const char *line; (line = string_next_line(&cursor)) && !strstr(line, "new species");)
        text_format(&uncommented, "%s\n", line + (line[0] == ';'));
    save(&rig, text_string(&uncommented));
    Report report = {0};
    Text changes = {0};
    assert_true(game_reload(rig.game, ALL_OR_NOTHING, &report, &changes));
    assert_string_equal(text_string(&changes), "");
    run(&rig, "get golem.aggro_range");
    assert_non_null(strstr(reply_text(&rig, "source"), "config.ini"));
    report_free(&report);
    text_free(&starter);
    text_free(&uncommented);
    rig_stop(&rig);
}
