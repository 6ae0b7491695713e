#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/encoding.h"
#include "runner/test.h"

static void check_file(const Rig *rig, const Text *expected)
{
    Text raw = {0};
    Error error;
    assert_true(file_read(rig->config_path, 1, &raw, &error));
    CHECK(raw.length == expected->length &&
              memcmp(text_string(&raw), text_string(expected), (size_t)raw.length) == 0,
          "the file is \"%s\", not \"%s\"", text_string(&raw), text_string(expected));
    text_free(&raw);
}

static void check_text(const Rig *rig, const char *expected)
{
    Text text = {0};
    text_add(&text, expected);
    check_file(rig, &text);
    text_free(&text);
}

static void put(const Rig *rig, const char *text)
{
    free(rig_write(rig, "config.ini", text, (int)strlen(text)));
}

static Text encoded(const char *string, const char *encoding, bool marked)
{
    Text text = {0};
    Text raw = {0};
    text_format(&text, "%s%s", marked ? "\uFEFF" : "", string);
    assert_true(encoding_encode(&text, encoding, &raw));
    text_free(&text);
    return raw;
}

TEST(only_the_value_changes_in_any_encoding)
{
    static const struct {
        const char *before, *after;
    } cases[] = {
        {"; 골렘 🗿\r\n[golem]\r\n  Aggro-Range =  7,5 m\t; was: 4\r\nhp=9",
         "; 골렘 🗿\r\n[golem]\r\n  Aggro-Range =  4.5\t; was: 4\r\nhp=9"},
        {"\uFEFF[golem]\raggro_range: \"7\"\r", "\uFEFF[golem]\raggro_range: 4.5\r"},
        {"［golem］\naggro_range\u00a0＝\u00a0“7”\n", "［golem］\naggro_range\u00a0＝\u00a04.5\n"},
        {"[golem]\naggro_range 7 # a=b\n", "[golem]\naggro_range 4.5 # a=b\n"},
        {"`golem.aggro_range = 7`\n", "`golem.aggro_range = 4.5`\n"},
        {"[golem]\naggro_range = 1\n[pig]\n[golem]\naggro_range = 2\n",
         "[golem]\naggro_range = 1\n[pig]\n[golem]\naggro_range = 4.5\n"},
        {"[golem]\r\n; aggro_range = 4\r\nhp = 9\r\n\r\n[pig]\r\n",
         "[golem]\r\n; aggro_range = 4\r\nhp = 9\r\naggro_range = 4.5\r\n\r\n[pig]\r\n"},
        {"[pig]\n\032", "[pig]\n\n[golem]\naggro_range = 4.5\n\032"},
        {"[pig]\ngolem.hp = 9", "[pig]\ngolem.hp = 9\n\n[golem]\naggro_range = 4.5\n"},
    };
    static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE",
                                            "UTF-32BE"};
    Rig rig = rig_start((RigDesc){.has_few_sections = true});
    for (int i = 0; i < COUNT_OF(cases); i++)
        for (int j = 0; j < 2 * COUNT_OF(encodings); j++) {
            Text before = encoded(cases[i].before, encodings[j / 2], j % 2);
            Text after = encoded(cases[i].after, encodings[j / 2], j % 2);
            free(rig_write(&rig, "config.ini", before.bytes, before.length));
            run(&rig,
                "set golem.aggro_range 4,5\nwriteconfig\nreload\nexpect golem.aggro_range == 4.5");
            check_file(&rig, &after);
            text_free(&before);
            text_free(&after);
        }
    put(&rig, "; caf\351\n[golem]\nhp = 1 ; \223x\224\n");
    run(&rig, "set golem.hp 2\nwriteconfig");
    check_text(&rig, "; caf\351\n[golem]\nhp = 2 ; \223x\224\n");
    rig_stop(&rig);
}

TEST(an_edit_made_during_play_survives_and_later_edits_count)
{
    Rig rig = rig_start((RigDesc){.config = "[golem]\nhp = 1\n"});
    run(&rig, "set golem.damage 2\nset boar.extends pig\nset boar.drops 2 meat, hide");
    put(&rig, "[golem]\nhp = 5 ; edited\n");
    run(&rig, "writeconfig\nexpect golem.hp == 5");
    check_text(
        &rig,
        "[golem]\nhp = 5 ; edited\ndamage = 2\n\n[boar]\nextends = pig\ndrops = meat 2, hide\n");
    put(&rig, "[golem]\ndamage = 3\n");
    run(&rig, "reload\nexpect golem.damage == 3");
    rig_stop(&rig);
}

TEST(a_file_with_an_error_is_never_overwritten)
{
    Rig rig = rig_start((RigDesc){0});
    put(&rig, "[golem]\nhp = lots\n");
    run(&rig, "set golem.hp 5");
    refuse(&rig, "writeconfig", "config.ini:2");
    check_text(&rig, "[golem]\nhp = lots\n");
    run(&rig, "expect golem.hp == 5");
    rig_stop(&rig);
}

TEST(a_link_and_its_permissions_outlast_the_write)
{
    Rig rig = rig_start((RigDesc){0});
    char *real = rig_write(&rig, "dotfile.ini", "", 0);
    struct stat status;
    assert_true(chmod(real, S_IRUSR | S_IWUSR) == 0 && remove(rig.config_path) == 0 &&
                symlink(real, rig.config_path) == 0);
    run(&rig, "set pig.hp 5\nwriteconfig");
    assert_true(lstat(rig.config_path, &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(stat(real, &status) == 0 && (status.st_mode & S_IRWXG) == 0 && status.st_size > 0);
    free(real);
    rig_stop(&rig);
}

static int count_differences(Rig *rig)
{
    run(rig, "differences");
    return cJSON_GetArraySize(cJSON_GetObjectItem(rig->reply, "differences"));
}

TEST(differences_lists_what_reset_takes_back)
{
    Rig rig = rig_start(
        (RigDesc){.config = "[golem]\nhp = 300\naggro_range = 9\n[animal]\nwait_time = 1\n"});
    assert_int_equal(count_differences(&rig), 2);
    const cJSON *golems = cJSON_GetArrayItem(cJSON_GetObjectItem(rig.reply, "differences"), 1);
    assert_string_equal(cJSON_GetObjectItem(golems, "key")->valuestring, "golem.aggro_range");
    assert_true(
        string_ends_with(cJSON_GetObjectItem(golems, "source")->valuestring, "config.ini:3"));
    assert_int_equal(cJSON_GetObjectItem(golems, "default")->valueint, 4);
    run(&rig, "set pig.hp 1\nset golem.aggro_range 12");
    assert_int_equal(count_differences(&rig), 3);
    run(&rig, "reset pig.hp\nreset golem.aggro_range\nreset animal.wait_time\nexpect "
              "golem.aggro_range == 4\nexpect pig.hp == 30");
    assert_int_equal(count_differences(&rig), 0);
    run(&rig, "writeconfig");
    check_text(&rig, "[golem]\nhp = 300\naggro_range = 4\n[animal]\nwait_time = 4\n");
    refuse(&rig, "reset golem.agro_range", "did you mean aggro_range");
    rig_stop(&rig);
}

TEST(a_bound_key_has_one_meaning)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "bind W jump\nexpect keys.forward == up, stick_up\nexpect keys.jump == w, space, "
              "pad_a\nbind w spawn "
              "pig; save \"my game\"\nexpect keys.jump == space, pad_a\nbind w");
    assert_string_equal(
        cJSON_GetObjectItem(cJSON_GetObjectItem(rig.reply, "bindings"), "w")->valuestring,
        "spawn pig\n save \"my game\"");
    run(&rig, "unbind w\nunbind up\nunbind stick_up\nwriteconfig\nbind w");
    assert_int_equal(cJSON_GetArraySize(cJSON_GetObjectItem(rig.reply, "bindings")), 0);
    check_text(&rig, "[keys]\njump = space, pad_a\nforward = none\n");
    refuse(&rig, "bind spcae jump", "did you mean space");
    rig_stop(&rig);
}
