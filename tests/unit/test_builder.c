// Building by hand: snapping, dragging, paying, replacing, repairing and undoing.
#include <string.h>

#include "runner/test.h"
#include "sim/change/relocate.h"
#include "sim/query/anatomy.h"
#include "support/houses.h"

static void click(Rig *rig, const char *piece, vec3s point)
{
    run(rig, "build %s", piece);
    aim_at(rig, point);
    run(rig, "tap attack\nstep");
}

static void drag(Rig *rig, const char *piece, vec3s from, vec3s to)
{
    run(rig, "build %s", piece);
    aim_at(rig, from);
    run(rig, "press attack\nwait 0.5");
    aim_at(rig, to);
    run(rig, "wait 0.5\nrelease attack\nstep");
}

static void check_red(Rig *rig, const char *piece, vec3s point, const char *why)
{
    run(rig, "build %s", piece);
    aim_at(rig, point);
    run(rig, "build");
    CHECK(strstr(reply_string(rig, "objection"), why), "%s is red for \"%s\"", piece,
          reply_string(rig, "objection"));
}

TEST(a_cabin_is_two_drags_and_three_clicks)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "give log 15\ngive stick 12\ngive fibre 13");
    drag(&rig, "floor", VEC3(62.5f, 0, 66.5f), VEC3(66.5f, 0, 62.5f));
    drag(&rig, "wall", VEC3(62.5f, 0, 66.5f), VEC3(66.5f, 0, 62.5f));
    click(&rig, "door", VEC3(64.5f, 1.5f, 62.5f));
    click(&rig, "window", VEC3(66.5f, 1.5f, 64.5f));
    click(&rig, "roof", VEC3(64.5f, 3, 64));
    run(&rig, "wait 3\nexpect count.floor == 25\nexpect count.wall == 14\nexpect count.door == "
              "1\nexpect count.window == 1\n"
              "expect count.roof == 25\nexpect player.sheltered == true\nexpect "
              "player.inventory.log == 1");
    click(&rig, "table", VEC3(62.65f, 1, 64.5f));
    run(&rig, "expect count.table == 0\ngive log 2");
    click(&rig, "table", VEC3(62.65f, 1, 64.5f));
    run(&rig, "inspect table");
    CHECK_NEAR(cJSON_GetObjectItem(cJSON_GetObjectItem(rig.reply, "entity"), "x")->valuedouble,
               62.65 + 0.5, 0.001);
    rig_stop(&rig);
}

TEST(a_second_storey_is_built_from_inside_the_first)
{
    Rig rig = rig_start((RigDesc){.config = "[world]\nmode = creative\n"});
    run(&rig, "fill wall 61 60 67 68 hollow\nfill roof 61 60 67 68");
    click(&rig, "floor", VEC3(64.5f, 2.5f, 60.5f));
    run(&rig, "expect count.floor == 63\nexpect count.roof == 0");
    click(&rig, "stairs", VEC3(64.5f, 0, 66.5f));
    run(&rig, "expect count.stairs == 0");
    run(&rig, "look 0 0\npress back\nwait 1\nrelease back\nwait 0.3");
    click(&rig, "stairs", VEC3(64.5f, 0, 65.5f));
    run(&rig, "expect count.floor == 60\npress forward\nwait 1.3\nrelease forward\nwait "
              "0.3\nexpect player.y == 3");
    drag(&rig, "wall", VEC3(61.6f, 3, 60.6f), VEC3(67.4f, 3, 68.4f));
    click(&rig, "roof", VEC3(64.5f, 5, 60.5f));
    run(&rig, "wait 3\nexpect count.wall == 56\nexpect count.roof == 63");
    assert_true(piece_in(rig.world, (Space){{64, 64}, 1}, CELL_SLOT_ROOF).id);
    rig_stop(&rig);
}

TEST(a_floor_that_is_dragged_uphill_clears_the_ground)
{
    Rig rig = rig_start((RigDesc){.config = "[world]\nmode = creative\n"});
    raise_hillside(&rig, 0.25f);
    run(&rig, "tp 66.5 67.5");
    drag(&rig, "floor", VEC3(62.5f, 12.5f / 4, 65.5f), VEC3(68.5f, 18.5f / 4, 62.5f));
    run(&rig, "expect count.floor == 28");
    for (int row = 0; row < ROW_COUNT(rig.world, Piece); row++)
        CHECK_NEAR(position_of(rig.world, OWNER(rig.world, Piece, row)).y, 19.0 / 4, 1e-5);
    rig_stop(&rig);
}

TEST(undo_gives_back_just_what_was_spent)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "give log 9\ngive wall\ngive fibre 3\ngive stone 20\nspawn workbench at 70 70");
    drag(&rig, "wall", VEC3(61.5f, 0, 61.5f), VEC3(68.5f, 0, 61.5f));
    run(&rig, "expect count.wall == 8\nexpect player.inventory.log == 6\ntap undo\nstep\nexpect "
              "count.wall == 0\n"
              "expect player.inventory.log == 9\nexpect player.inventory.wall == 1\ntap "
              "undo\nstep\nexpect player.inventory.log == 9");
    run(&rig, "fill wall 61 61 68 61");
    click(&rig, "door", VEC3(64.5f, 1, 61.5f));
    run(&rig, "expect count.wall == 7\nexpect player.inventory.fibre == 0\ntap undo\nstep\nexpect "
              "count.wall == 8\nexpect count.door == 0\n"
              "expect player.inventory.fibre == 3\nexpect player.inventory.wall == 1");
    drag(&rig, "stone_wall", VEC3(62.5f, 1, 61.5f), VEC3(66.5f, 1, 61.5f));
    run(&rig, "expect count.stone_wall == 5\nexpect player.inventory.wall == 6\ntap "
              "undo\nstep\nexpect count.stone_wall == 0\n"
              "expect count.wall == 8\nexpect player.inventory.stone == 20");
    rig_stop(&rig);
}

TEST(a_drag_can_be_called_off_and_works_with_pieces_that_are_held)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "give wall 6\nhold wall\nlook -45 -20\npress attack\nstep\nexpect count.wall == "
              "1\nlook 45 -20\ntap use\nstep\n"
              "release attack\nwait 1\nexpect count.wall == 0\nexpect player.inventory.wall == "
              "6\nhold wall");
    aim_at(&rig, VEC3(62.5f, 0, 61.5f));
    run(&rig, "press attack\nstep");
    aim_at(&rig, VEC3(67.5f, 0, 61.5f));
    run(&rig, "release attack\nstep\nexpect count.wall == 6\nexpect player.inventory.wall == 0");
    rig_stop(&rig);
}

TEST(the_preview_says_why_it_is_red)
{
    Rig rig = rig_start((RigDesc){0});
    check_red(&rig, "wall", VEC3(64.5f, 0, 61.5f), "short of 1 log");
    run(&rig, "give log 9\ngive stone 9\ngive stick 9\ngive fibre 9\nspawn rock at 60.5 64.5");
    check_red(&rig, "stone_wall", VEC3(64.5f, 0, 61.5f), "workbench");
    check_red(&rig, "roof", VEC3(64.5f, 3, 63), "needs a wall");
    check_red(&rig, "floor", VEC3(64.5f, 3, 63), "needs a wall");
    check_red(&rig, "wall", VEC3(64.5f, 0, 64.4f), "You are in the way");
    check_red(&rig, "wall_torch", VEC3(64.5f, 0, 61.5f), "hangs on a wall");
    check_red(&rig, "chest", VEC3(60.5f, 0.5f, 64.5f), "in the way");
    rig_stop(&rig);
}

TEST(a_piece_snaps_to_the_one_that_is_aimed_at)
{
    Rig rig = rig_start((RigDesc){.config = "[world]\nmode = creative\n"});
    run(&rig, "fill wall 62 60 66 60");
    click(&rig, "wall", VEC3(62.5f, 2.8f, 60.65f));
    assert_true(piece_in(rig.world, (Space){{62, 60}, 1}, CELL_SLOT_STANDING).id);
    click(&rig, "floor", VEC3(64.5f, 2.5f, 60.65f));
    assert_true(piece_in(rig.world, (Space){{64, 60}, 1}, CELL_SLOT_FLOOR).id);
    click(&rig, "wall_torch", VEC3(65.5f, 1.7f, 60.65f));
    assert_true(piece_at(rig.world, (Cell){65, 61}, CELL_SLOT_HUNG).id);
    run(&rig, "tp 64.5 66.5");
    click(&rig, "stairs", VEC3(64.5f, 2.9f, 60.99f));
    run(&rig, "look 0 0\npress forward\nwait 1.4\nrelease forward\nwait 0.3\nexpect player.y == "
              "3\nexpect player.z < 61");
    rig_stop(&rig);
}

TEST(pick_chooses_what_is_aimed_at_and_a_quick_slot_puts_it_away)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "spawn stone_wall at 64 62\ntap pick\nstep\nexpect player.building == "
              "stone_wall\ntap drop\ntap attack\nwait 1\n"
              "expect player.inventory.pickaxe == 1\nexpect player.action == none\ntap "
              "slot_1\nstep\nexpect player.holding == pickaxe");
    refuse(&rig, "build beacon", "no recipe");
    rig_stop(&rig);
}

TEST(repair_waits_for_a_lull)
{
    Rig rig = rig_start((RigDesc){.config = "[golem]\nneeds_sight = false\naggro_range = 8\n"});
    run(&rig, "god on\nspawn stone_wall at 64 62 as w\nfill stone_wall 62 62 66 66 hollow\nspawn "
              "golem at 64.5 60\nwait 4\n"
              "expect w.hp < 480\ntap use\nstep\nexpect w.hp < 480\nkill golem\nwait 6\ntap "
              "use\nstep\nexpect w.hp == 480");
    rig_stop(&rig);
}

TEST(flights_go_on_from_each_other_down_from_a_high_deck)
{
    Rig rig = rig_start((RigDesc){.config = "[world]\nmode = creative\n"});
    raise_hillside(&rig, 0.5f);
    run(&rig, "spawn rabbit at 63.5 63.5 as r\nfill floor 62 61 75 65\ntp 62.6 63.5\nexpect "
              "player.y == 13");
    assert_true(height_over_ground(rig.world, named(&rig, "r")) < 0.1f);
    click(&rig, "stairs", VEC3(61.6f, 13, 63.5f));
    click(&rig, "stairs", VEC3(59.7f, 10.7f, 63.5f));
    run(&rig, "tp 56.5 63.5");
    click(&rig, "stairs", VEC3(50, 9, 63.5f));
    click(&rig, "stairs", VEC3(53.7f, 4.7f, 63.5f));
    run(&rig, "tp 46 63.5");
    click(&rig, "steps", VEC3(50.3f, 1.3f, 63.5f));
    run(&rig, "expect count.stairs == 4\nlook 90\npress forward\nwait 5\nexpect "
              "player.y == 13");
    check_forms(rig.world);
    rig_stop(&rig);
}

TEST(a_flight_out_of_doors_takes_another_or_a_landing_at_its_head)
{
    Rig rig = rig_start((RigDesc){.config = "[world]\nmode = creative\n"});
    run(&rig, "spawn stairs at 20.5 20.5 facing 90\ntp 21 20.5");
    click(&rig, "stairs", VEC3(22.7f, 2.7f, 20.5f));
    run(&rig, "tp 24 20.5");
    click(&rig, "floor", VEC3(25.7f, 5.7f, 20.5f));
    run(&rig, "wait 3\ntp 26.5 20.5\nexpect player.y == 6");
    rig_stop(&rig);
}

TEST(undo_reaches_neither_far_off_nor_back_past_a_dismantling)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "give log 9\nspawn table at 66.5 64.5 as t");
    drag(&rig, "wall", VEC3(61.5f, 0, 61.5f), VEC3(66.5f, 0, 61.5f));
    run(&rig, "tp 100 100\ntap undo\nstep\nexpect count.wall == 6\ntp 64 64\ntap "
              "undo\nstep\nexpect count.wall == 0");
    drag(&rig, "wall", VEC3(61.5f, 0, 61.5f), VEC3(66.5f, 0, 61.5f));
    run(&rig, "look at t\ntap dismantle\nstep\ntap undo\nstep\nexpect count.table == 0\nexpect "
              "count.wall == 6");
    rig_stop(&rig);
}

TEST(spares_go_in_a_chest_once_the_pack_is_half_full)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "give log\ngive axe 20\nspawn chest at 66.5 64.5 as c\nlook at c\ntap "
              "use\nstep\nslot close");
    click(&rig, "floor", VEC3(64.5f, 0, 61.5f));
    run(&rig, "expect c.inventory.floor == 5\ntap undo\nstep\nexpect c.inventory.floor == "
              "0\nexpect player.inventory.log == 1");
    rig_stop(&rig);
}

TEST(a_door_goes_neither_in_front_of_a_door_nor_in_a_diagonal_wall)
{
    Rig rig = rig_start((RigDesc){.config = "[world]\nmode = creative\n"});
    run(&rig, "spawn door at 64.5 61.5\nfill wall 62 61 66 61\nspawn wall at 67.5 62.5\nspawn wall "
              "at 68.5 63.5");
    check_red(&rig, "door", VEC3(64.5f, 1, 61.5f), "already here");
    check_red(&rig, "window", VEC3(67.5f, 1, 62.5f), "square to the grid");
    rig_stop(&rig);
}

TEST(a_ladder_and_stairs_on_a_slope_reach_from_the_ground_to_the_floor)
{
    Rig rig = rig_start((RigDesc){0});
    raise_hillside(&rig, 0.125f);
    run(&rig, "fill wall 60 60 68 66 hollow\nfill floor 60 60 68 66 level 1\n"
              "spawn ladder at 61.5 62.5 facing 90\nspawn stairs at 62.5 65.5 facing 90");
    const float floor =
        position_of(rig.world, piece_in(rig.world, (Space){{64, 63}, 1}, CELL_SLOT_FLOOR)).y;
    static const vec3s starts[] = {{{62.5f, 2, 62.5f}}, {{61.4f, 2, 65.5f}}};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        relocate_player(rig.world, first_player(rig.world), starts[i]);
        run(&rig, "look %d\npress forward\nstep", i == 0 ? 270 : 90);
        for (int tick = 0; tick < 200 && position_of(rig.world, first_player(rig.world)).y < floor;
             tick++)
            run(&rig, "step");
        CHECK_NEAR(position_of(rig.world, first_player(rig.world)).y, floor, 0.1);
    }
    check_forms(rig.world);
    rig_stop(&rig);
}

TEST(a_drag_in_a_room_takes_a_strip_and_stops_at_a_wall_and_at_stairs)
{
    Rig rig = rig_start((RigDesc){.config = "[world]\nmode = creative\n"});
    run(&rig, "fill wall 60 60 68 68 hollow");
    drag(&rig, "floor", VEC3(61.5f, 0, 61.5f), VEC3(66.5f, 0, 62.5f));
    run(&rig, "expect count.floor == 12");
    drag(&rig, "floor", VEC3(64.5f, 0, 66.5f), VEC3(64.6f, 0, 66.5f));
    run(&rig, "expect count.floor == 81");
    drag(&rig, "wall", VEC3(65.5f, 0, 65.5f), VEC3(68.5f, 1.2f, 68.5f));
    run(&rig, "expect count.wall == 37\nspawn stairs at 61.5 63.5 facing 180\ntp 63.5 64");
    drag(&rig, "railing", VEC3(63.5f, 0, 66.5f), VEC3(61.6f, 0, 66.9f));
    run(&rig, "expect count.railing == 2");
    rig_stop(&rig);
}

TEST(a_seat_faces_a_table)
{
    Rig rig = rig_start((RigDesc){.config = "[world]\nmode = creative\n"});
    run(&rig, "spawn table at 65.5 61.5");
    click(&rig, "seat", VEC3(64.5f, 0, 61.5f));
    CHECK_NEAR(GET(rig.world, Body, piece_at(rig.world, (Cell){64, 61}, CELL_SLOT_STANDING))->yaw,
               90, 0);
    rig_stop(&rig);
}
