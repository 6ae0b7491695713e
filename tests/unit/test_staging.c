// Setting a scene and following it: fill, hurt, move, trace, and several commands on a line.
#include <stdio.h>
#include <string.h>

#include "console/complete.h"
#include "core/csv.h"
#include "runner/test.h"
#include "support/rig.h"
#include "terrain/collide.h"

static int id_count(const Rig *rig)
{
    return cJSON_GetArraySize(cJSON_GetObjectItem(rig->reply, "ids"));
}

static void check_file(const char *path, const char *expected)
{
    Text text = {0};
    assert_true(file_read(path, 1, &text, &(Error){0}));
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
}

TEST(fill_takes_corners_in_any_order_and_leaves_taken_cells)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "spawn door at 12.5 10.5\nfill wall 14 13 10 10 hollow level 0");
    assert_int_equal(id_count(&rig), 13);
    run(&rig, "path 12 12 12 20");
    assert_true(cJSON_IsNull(cJSON_GetObjectItem(rig.reply, "length")));
    run(&rig, "fill wall 10 13 14 10");
    assert_int_equal(id_count(&rig), 6);
    run(&rig, "fill wall 10 10 14 13");
    assert_int_equal(id_count(&rig), 0);
    run(&rig, "expect count.door == 1\nfill fences 128 0 128 128 hollow");
    assert_int_equal(id_count(&rig), 128);
    run(&rig, "fill roof 10 10 14 13\nexpect count.roof == 20\nspawn wall at 3 3 level 0");
    refuse(&rig, "fill wall 1 1 2 2 level 8", "0 to 7");
    refuse(&rig, "spawn wall level -1", "0 to 7");
    refuse(&rig, "fill pig 1 1 2 2", "no building piece");
    refuse(&rig, "fill wall 1 1 2 200", "0 to 128");
    refuse(&rig, "fill wall 1 1 2", "missing");
    refuse(&rig, "fill wall 1 1 2 2 solid", "usage");
    rig_stop(&rig);
}

TEST(fill_moves_out_whoever_is_caught_however_deep)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "spawn golem at 60 60 as g\nspawn pig at 70 64 as p\nspawn twig at 50 50");
    run(&rig, "fill stone_wall 14 14 113 113");
    assert_int_equal(id_count(&rig), 10000);
    run(&rig, "expect g.x < 14\nexpect p.x > 114\nexpect player.x > 114\nexpect player.y == 0");
    run(&rig, "expect count.twig == 0\ntp 5.5 5.5\nfill wall 5 2 9 9 hollow\nexpect player.y == 0");
    assert_true(collide_fits(rig.world->terrain, creature_footprint(0.3f, false),
                             flat(position_of(rig.world, first_player(rig.world)))));
    rig_stop(&rig);
}

TEST(filled_floors_on_a_slope_are_saved_as_they_lie)
{
    Rig rig = rig_start((RigDesc){.map = "island", .config = "[world]\nsize = 128\n", .seed = 2});
    run(&rig, "fill floor 20 20 100 100");
    CHECK(id_count(&rig) > 100 && id_count(&rig) < 81 * 81, "%d floors", id_count(&rig));
    run(&rig, "save floors\nwait 1");
    const uint64_t hash = world_hash(rig.world);
    run(&rig, "load floors\nwait 1");
    assert_true(world_hash(rig.world) == hash);
    rig_stop(&rig);
}

TEST(a_fill_past_the_entity_limit_changes_nothing)
{
    enum { SIDE = 450 };
    Text rows = {0};
    for (int cell = 1; cell <= SIDE * SIDE; cell++)
        text_add(&rows, cell % SIDE ? "." : ".\n");
    Rig rig = rig_start((RigDesc){.rows = rows.bytes});
    refuse(&rig, "fill wall 0 0 449 449", "200000 entities");
    run(&rig, "fill wall 0 0 449 449 hollow\nexpect count.wall == 1796");
    text_free(&rows);
    rig_stop(&rig);
}

TEST(hurt_wounds_with_nobody_to_blame)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "set pig.hp 40\nspawn pig at 20 20 as p\nwait 0.5\nhurt p 15\nexpect p.hp == 25");
    const Entity pig = named(&rig, "p");
    assert_int_equal(GET(rig.world, Health, pig)->struck_at, NEVER);
    assert_int_equal(striker_of(rig.world, pig).id, 0);
    assert_int_equal(GET(rig.world, Turn, pig)->thinks_at, rig.world->tick);
    assert_true(isinf(seconds_until(&rig, "p", "flee", 2)));
    run(&rig, "hurt p 1e9\nexpect p.state == dead\nexpect count.meat > 0");
    refuse(&rig, "hurt p 1", "already dead");
    refuse(&rig, "hurt meat 1", "no health");
    refuse(&rig, "hurt player -1", "0 to 1000000000");
    refuse(&rig, "hurt player", "HP is missing");
    run(&rig,
        "spawn rock at 30 30\nhurt rock 1000\nexpect count.rock == 0\nexpect count.stone > 0");
    run(&rig, "hurt player 30\nwait 1\nexpect player.hp == 70");
    run(&rig, "god on\nhurt player 30\nexpect player.hp == 70");
    run(&rig, "god off\nhurt player 70\nexpect player.state == dead");
    rig_stop(&rig);
}

TEST(move_puts_a_thing_where_it_fits_and_leaves_its_home)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "spawn golem at 20 20 as g\nmove g 25 22\nexpect g.x == 25\nexpect g.z == 22");
    run(&rig, "expect g.home_x == 20\nspawn rock at 40 40 as r\nmove g 40 40");
    run(&rig, "expect distance.g.r > 1\nexpect distance.g.r < 4");
    run(&rig, "move r 50.5 50.5\nmove g 40 40\nexpect g.x == 40\nexpect r.x == 50.5");
    run(&rig, "move g 50.5 50.5\nexpect distance.g.r > 1");
    run(&rig, "spawn stone at 9 9 as s\nmove s 11 12\nwait 1\nexpect s.z == 12");
    run(&rig, "move player 3 4\nexpect player.z == 4\nspawn wall at 9 30 as w");
    refuse(&rig, "move w 5 5", "built into its cell");
    refuse(&rig, "move g 500 5", "0 to 128");
    refuse(&rig, "move nobody 5 5", "nobody");
    rig_stop(&rig);
}

TEST(a_trace_has_a_row_for_each_tick_and_empty_cells_for_what_has_gone)
{
    Rig rig = rig_start((RigDesc){0});
    char *path = path_join(rig.folder, "t.csv");
    run(&rig, "spawn rock at 9 9 facing 0 as rock\nspawn twig at 5 5 as =cmd\nlook 0 -20");
    run(&rig, "trace %s rock.hp =cmd.x player.pitch pig.drops", path);
    assert_string_equal(reply_string(&rig, "file"), path);
    run(&rig, "set rock.hp 7\nset pig.drops meat, hide\nstep 2\nkill rock\nstep");
    const char *expected = "tick,rock.hp,'=cmd.x,player.pitch,pig.drops\n"
                           "1,7,5,-20,\"meat, hide\"\n2,7,5,-20,\"meat, hide\"\n"
                           "3,,5,-20,\"meat, hide\"\n";
    check_file(path, expected);
    run(&rig, "trace off\nstep");
    check_file(path, expected);
    free(path);
    rig_stop(&rig);
}

TEST(a_trace_refuses_what_it_cannot_read_or_write)
{
    Rig rig = rig_start((RigDesc){0});
    char *path = path_join(rig.folder, "t.csv");
    Error line;
    refuse(&rig, "trace off", "nothing is being traced");
    refuse(&rig, "trace player.hp player.x", ".csv");
    error_set(&line, "trace %s player.hp ghost.hp", path);
    refuse(&rig, line.message, "ghost.hp");
    error_set(&line, "trace %s player.inventory", path);
    refuse(&rig, line.message, "not one value");
    error_set(&line, "tape format 1; trace %s player.hp", path);
    refuse(&rig, line.message, "a recording may not use `trace`");
    assert_false(file_exists(path));
    run(&rig, "trace %s player.hp\ntrace %s player.x", path, path);
    check_file(path, "tick,player.x\n");
    assert_int_equal(remove(path), 0);
    run(&rig, "step");
    refuse(&rig, "trace off", "not whole");
    free(path);
    rig_stop(&rig);
}

TEST(no_text_in_a_csv_is_a_formula)
{
    static const char *const cases[][2] = {
        {"-1.5e-07", "-1.5e-07"}, {"-1+2", "'-1+2"},     {"=A1", "'=A1"},
        {" +x", "' +x"},          {"@a", "'@a"},         {"-inf", "'-inf"},
        {"＝1", "'＝1"},          {"\t=1", "\"'\t=1\""}, {"a\"b\n", "\"a\"\"b\n\""}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Text text = {0};
        csv_add_cell(&text, cases[i][0]);
        assert_string_equal(text_string(&text), cases[i][1]);
        text_free(&text);
    }
}

TEST(semicolons_part_commands_outside_quotes_and_comments)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "spawn pig;wait 1; /spawn pig 2;; # spawn pig; spawn pig");
    assert_int_equal(id_count(&rig), 2);
    assert_int_equal(rig.world->tick, TICK_RATE);
    run(&rig, ";");
    assert_int_equal(cJSON_GetArraySize(rig.reply), 1);
    run(&rig, "expect count.pig == 3\nset golem.aggro_range 12;\nexpect golem.aggro_range == 12");
    run(&rig, "spawn rock at 9 9 as \"a;b\"; expect 'a;b.x' == 9");
    run(&rig, "players add ann; as ann tp 5 5; tp 7 7; expect ann.x == 5; expect player.x == 7");
    run(&rig, "hash; as ann alias two give stone; give stone\nexpect player.inventory.stone == 0");
    run(&rig, "as ann two; two; two\nexpect ann.inventory.stone == 2");
    run(&rig,
        "expect player.inventory.stone == 4\nbind h two; two\nexpect player.inventory.stone == 4");
    refuse(&rig, "spawn pig; spawn \"pig", "never closed");
    refuse(&rig, "set golem.aggro_range 7;5", "7;5");
    refuse(&rig, "frob; hash; nicate", "nicate");

    Text line = {0};
    text_add(&line, "hash;spawn go");
    Strings matches = complete_line(rig.console, &line);
    assert_string_equal(line.bytes, "hash;spawn golem ");
    strings_free(&matches);
    text_free(&line);
    rig_stop(&rig);
}

TEST(commands_after_a_semicolon_keep_their_line_and_their_guard)
{
    Rig rig = rig_start((RigDesc){0});
    const char script[] = "hash; hash\nhash; frob\ntape format 1; hash; save x\nhash; save y\n";
    char *path = rig_write(&rig, "script.gw", script, (int)strlen(script));
    run(&rig, "alias go exec %s", path);
    refuse(&rig, "go", "script.gw:2: there is no command");
    refuse(&rig, "go", "script.gw:3: a recording may not use `save`");
    refuse(&rig, "go", "script.gw:4: a recording may not use `save`");
    run(&rig, "alias loop loop");
    refuse(&rig, "loop; spawn pig", "limit of 16");
    free(path);
    rig_stop(&rig);
}

TEST(a_staged_scene_is_recorded_with_its_odd_names)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "record start scene\nspawn pig at 9 9 as \"a;b\"; hurt \"a;b\" 1; move 'a;b' 20 20");
    run(&rig, "fill wall 30 30 33 33 hollow; spawn twig at 5 5 as twig; spawn twig at 6 6");
    run(&rig, "kill twigs; expect count.twig == 0; wait 1; record stop; play scene");
    assert_true(cJSON_IsTrue(cJSON_GetObjectItem(rig.reply, "same")));
    rig_stop(&rig);
}
