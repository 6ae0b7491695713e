#include <string.h>

#include "console/complete.h"
#include "runner/test.h"
#include "support/maps.h"
#include "ui/widgets/line_edit.h"

TEST(bad_lines_are_refused_with_the_cause)
{
    static const char *const cases[][2] = {
        {"spwan pig", "did you mean spawn?"},
        {"spawn gollem", "did you mean golem?"},
        {"spawn animal", "pig"},
        {"spawn player", "players add"},
        {"spawn pig 10000000000", "1 to 200000"},
        {"spawn pig 200000", "200000 entities"},
        {"spawn pig 1.5", "whole"},
        {"spawn pig at nan 3", "0 to 128"},
        {"spawn pig at 500 3", "0 to 128"},
        {"spawn pig ahead 500", "off the map"},
        {"spawn pig at 3", "missing"},
        {"spawn pig as 12", "another name"},
        {"spawn pig 2 nearby", "usage"},
        {"spawn rock 20000 at 5 5 spread 1", "room for"},
        {"wait 86401", "0 to 86400"},
        {"wait -1", "0 to 86400"},
        {"look 0 91", "-90 to 90"},
        {"press froward", "did you mean forward?"},
        {"inspect", "crosshair"},
        {"inspect 99", "no entity"},
        {"set golem.aggro_range 1e39", "0 to 1000"},
        {"golem.agro_range 3", "aggro_range"},
        {"get nothing", "section.name"},
        {"god maybe", "on or off"},
        {"expect player.hp > 100", "but it is 100"},
        {"expect player.hp ~ 3", "OP"},
        {"expect player.state < dead", "order"},
        {"exec /no/such/file", "/no/such/file"},
        {"path 0 0 128 3", "off the map"},
        {"spawn \"pig", "never closed"},
        {"%s%n%s%n", "%s%n%s%n"},
    };
    Rig rig = rig_start((RigDesc){0});
    for (int i = 0; i < COUNT_OF(cases); i++)
        refuse(&rig, cases[i][0], cases[i][1]);
    Text line = {0};
    text_format(&line, "wait %0*d", MAX_LINE, 1);
    refuse(&rig, line.bytes, "4096 bytes");
    text_free(&line);
    rig_stop(&rig);
}

TEST(lines_are_read_as_people_type_them)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig,
        "/Spawn PIG 2 ahead 5 m as %%s../'x # two\nexpect count.animal == 2\ninspect %%s../'x");
    run(&rig, "golem.aggroRange = 7,5\nexpect golem.aggro_range == 750 cm\nset golem.hp=12\nexpect "
              "golem.hp == 12");
    run(&rig, "wait\u00a01 s");
    assert_int_equal(cJSON_GetObjectItem(rig.reply, "tick")->valueint, TICK_RATE);
    rig_stop(&rig);
}

TEST(a_script_runs_to_its_end_and_reports_each_failure)
{
    Rig rig = rig_start((RigDesc){0});
    static const char script[] = "nonsense\n\nset golem.hp 5\nexpect golem.hp == 6\n";
    char *path = rig_write(&rig, "script.gw", script, (int)strlen(script));
    run(&rig, "alias go exec %s", path);
    refuse(&rig, "go", "script.gw:1: there is no command");
    refuse(&rig, "go", "script.gw:4: expected");
    run(&rig, "expect golem.hp == 5\nalias twice twice; twice; twice");
    refuse(&rig, "twice", "limit of 16");
    free(path);
    rig_stop(&rig);
}

TEST(teleporting_to_a_printed_position_moves_nothing)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "look 33.3\npress forward\nwait 1.7\ntap jump\nwait 0.2\ninspect player");
    const uint64_t before = world_hash(rig.world);
    const cJSON *entity = cJSON_GetObjectItem(rig.reply, "entity");
    run(&rig, "tp %.15g %.15g", cJSON_GetObjectItem(entity, "x")->valuedouble,
        cJSON_GetObjectItem(entity, "z")->valuedouble);
    assert_true(world_hash(rig.world) == before);
    rig_stop(&rig);
}

TEST(a_path_cuts_no_corner_and_fits_the_body)
{
    Rows rows = rows_filled('.');
    rows_fill(&rows, 10, 0, 10, 63, '@');
    rows_fill(&rows, 10, 5, 10, 5, '.');
    rows_fill(&rows, 10, 20, 10, 22, 'W');
    Rig rig = rig_start((RigDesc){.rows = rows.text});
    run(&rig, "path 9 4 11 4");
    CHECK_NEAR(cJSON_GetObjectItem(rig.reply, "length")->valuedouble, 4, 1e-9);
    assert_int_equal(cJSON_GetArraySize(cJSON_GetObjectItem(rig.reply, "cells")), 4);
    run(&rig, "path 5 21 15 21 golem");
    assert_true(cJSON_IsNull(cJSON_GetObjectItem(rig.reply, "length")));
    run(&rig, "path 5 21 15 21 crocodile");
    CHECK_NEAR(cJSON_GetObjectItem(rig.reply, "length")->valuedouble, 10, 1e-9);
    rig_stop(&rig);
}

TEST(a_crowd_spawned_at_the_crosshair_is_all_on_this_side_of_a_wall)
{
    Rig rig = rig_start((RigDesc){0});
    for (int x = 0; x < 128; x++)
        run(&rig, "spawn stone_wall at %d.5 50.5", x);
    run(&rig, "look 0 -8\nspawn pig 200\nexpect count.pig == 200");
    for (int row = 0; row < creature_count(rig.world); row++)
        assert_true(position_of(rig.world, creature_in_row(rig.world, row)).z > 51);
    rig_stop(&rig);
}

TEST(why_needs_only_rough_aim)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "spawn golem ahead 14\nlook 8 5");
    refuse(&rig, "inspect", "nothing is under the crosshair");
    run(&rig, "why");
    assert_non_null(strstr(reply_string(&rig, "text"), "golem"));
    run(&rig, "look 30 0");
    refuse(&rig, "why", "nothing is under the crosshair");
    rig_stop(&rig);
}

TEST(the_newest_events_are_kept_and_the_rest_counted)
{
    Rig rig = rig_start((RigDesc){0});
    for (int i = 0; i < EVENTS_KEPT + 7; i++)
        events_add(&rig.world->events, (Event){.tick = i, .type = EVENT_DEATH});
    int64_t cursor = 0;
    assert_int_equal(events_missed(&rig.world->events, cursor), 7);
    assert_int_equal(events_next(&rig.world->events, &cursor)->tick, 7);
    rig_stop(&rig);
}

static void check_text(Rig *rig, const char *line, const char *expected)
{
    run(rig, "%s", line);
    CHECK(strstr(reply_string(rig, "text"), expected), "%s does not mention %s", line, expected);
}

TEST(help_and_find_know_every_command_and_key)
{
    Rig rig = rig_start((RigDesc){0});
    Text line = {0};
    ARRAY_EACH (const Command, command, rig.console->commands) {
        check_text(&rig, "help", command->help);
        text_truncate(&line, 0);
        text_format(&line, "help %s", command->name);
        check_text(&rig, line.bytes, command->usage);
    }
    for (int i = 0; i < tunable_count; i++) {
        text_truncate(&line, 0);
        text_format(&line, "find %s", tunables[i].name);
        check_text(&rig, line.bytes, tunables[i].help);
    }
    check_text(&rig, "help spawn", " crocodile");
    check_text(&rig, "help golem.aggro_range", "0 to 1000 m");
    check_text(&rig, "find AGGRO", " tiger.aggro_range");
    check_text(&rig, "find xylophone", "nothing mentions");
    refuse(&rig, "help spwan", "spawn");
    text_free(&line);
    rig_stop(&rig);
}

TEST(what_recipes_lists_is_what_crafting_takes)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "recipes");
    cJSON *needs = cJSON_Duplicate(
        cJSON_GetObjectItem(cJSON_GetObjectItem(rig.reply, "recipes"), "axe"), true);
    assert_true(cJSON_GetArraySize(needs) > 0);
    for (const cJSON *need = needs->child; need; need = need->next)
        run(&rig, "give %s %d", need->string, need->valueint);
    run(&rig, "craft axe");
    for (const cJSON *need = needs->child; need; need = need->next)
        run(&rig, "expect player.inventory.%s == 0", need->string);
    cJSON_Delete(needs);
    rig_stop(&rig);
}

TEST(tab_completes_commands_kinds_and_keys)
{
    static const char *const cases[][2] = {
        {"spa", "spawn "},
        {"/spawn go", "/spawn golem "},
        {"spawn pig spr", "spawn pig spread "},
        {"spawn cr", "spawn cr"},
        {"set gol", "set golem."},
        {"set golem.ag", "set golem.aggro_range "},
        {"golem.attack_", "golem.attack_"},
        {"tap ju", "tap jump "},
        {"why bob", "why bobby "},
        {"give wate", "give waterskin "},
        {"load cam", "load camp "},
        {"bind k ju", "bind k jump "},
        {"gree", "greet "},
        {"zzz", "zzz"},
    };
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "spawn pig as bobby\nsave camp\nalias greet hash");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Text line = {0};
        text_add(&line, cases[i][0]);
        Strings matches = complete_line(rig.console, &line);
        assert_string_equal(line.bytes, cases[i][1]);
        strings_free(&matches);
        text_free(&line);
    }
    rig_stop(&rig);
}

TEST(the_line_is_edited_by_whole_characters_and_recalled)
{
    LineEdit edit = {0};
    line_edit_insert(&edit, "spawn 골렘");
    line_edit_erase_to(&edit, line_edit_step(&edit, -1, false));
    assert_string_equal(edit.text.bytes, "spawn 골");
    line_edit_erase_to(&edit, line_edit_step(&edit, -1, true));
    free(line_edit_submit(&edit));
    line_edit_insert(&edit, "draft");
    line_edit_recall(&edit, 1);
    assert_string_equal(edit.text.bytes, "spawn ");
    line_edit_recall(&edit, -1);
    assert_string_equal(edit.text.bytes, "draft");
    line_edit_free(&edit);
}

TEST(an_old_alias_outlives_a_new_command_of_its_name)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "alias players spawn pig\nplayers\nexpect count.pig == 1\nplayers add ann\nexpect "
              "ann.hp == 100");
    refuse(&rig, "alias spawn hash", "is a command");
    rig_stop(&rig);
}

TEST(killing_a_kind_says_when_it_took_a_keeper_too)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "spawn golem 2 at 20 20 spread 4\nspawn moss_keeper at 100 100");
    check_says(&rig, "kill golem", "1 of them had a title", false);
    run(&rig, "spawn golem 2 at 20 20 spread 4\nspawn moss_keeper at 100 100\nwait 3");
    check_says(&rig, "kill golem", "type `rewind to 0:02.9` within 120 s", false);
    run(&rig, "wait 100\nrewind to 0:02.9\nexpect count.moss_keeper == 1");
    rig_stop(&rig);
}

TEST(killing_within_a_distance_spares_those_beyond_it)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "tp 20 20\nspawn golem at 20 49\nspawn golem at 51 20 as far\nspawn pig at 22 20\n"
              "spawn moss_keeper at 100 100");
    check_says(&rig, "kill golem within 30", "killed 1 golem", false);
    run(&rig, "expect far.hp > 0\nexpect count.moss_keeper == 1\nexpect count.pig == 1");
    check_says(&rig, "kill far within 50", "`within` goes with a kind", true);
    check_says(&rig, "kill golem within 0", "0.1", true);
    run(&rig, "kill all within 10\nexpect count.pig == 0\nexpect far.hp > 0\nexpect player.hp > 0");
    rig_stop(&rig);
}

TEST(a_group_that_is_spawned_far_off_says_so)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "look 0 -2.5");
    check_says(&rig, "spawn golem 5", "m away; `ahead 8`", false);
    rig_stop(&rig);
}
