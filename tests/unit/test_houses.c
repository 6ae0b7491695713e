// Storeys, thin walls, roofs and support, as bodies, arrows and creatures meet them.
#include <string.h>

#include "runner/test.h"
#include "support/houses.h"
#include "support/maps.h"

static vec3s feet_of(const Rig *rig)
{
    return position_of(rig->world, first_player(rig->world));
}

static void walk(Rig *rig, int yaw, const char *seconds)
{
    run(rig, "look %d 0\npress forward\nwait %s\nrelease forward\nwait 0.3", yaw, seconds);
}

TEST(a_wall_is_thin_and_is_closed_at_every_joint)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "fill wall 60 60 68 60");
    walk(&rig, 0, "2");
    CHECK_NEAR(feet_of(&rig).z, 60.5 + 0.15 + 0.35, 0.01);
    // A ring with no corners, one of diagonals, one with posts for corners, and one with doors
    // askew.
    run(&rig, "fill wall 11 10 13 10\nfill wall 11 14 13 14\nfill wall 10 11 10 13\nfill "
              "stone_wall 14 11 14 13");
    for (int i = 0; i < 3; i++)
        run(&rig,
            "spawn wall at %d %d\nspawn wall at %d %d\nspawn wall at %d %d\nspawn wall at %d %d",
            32 + i, 9 + i, 35 - i, 12 + i, 32 - i, 15 - i, 29 + i, 12 - i);
    run(&rig, "spawn post at 50 10\nspawn post at 54 10\nspawn post at 50 14\nspawn post at 54 "
              "14\nfill wall 50 10 54 14 hollow\n"
              "spawn door at 70 10\nspawn gate at 72 14\nspawn door at 73 14\nfill wall 70 10 74 "
              "14 hollow");
    for (int ring = 0; ring < 4; ring++)
        for (int turn = 0; turn < 720; turn++) {
            const vec3s middle = VEC3(12.5f + 20 * (float)ring, 1.5f, 12.5f);
            CHECK(!ray_is_clear(
                      rig.world->terrain, middle,
                      at_height(vec2_along(flat(middle), yaw_direction((float)turn / 2), 8), 1.5f)),
                  "ring %d is open at %d degrees", ring, turn / 2);
        }
    rig_stop(&rig);
}

TEST(stairs_lead_up_four_levels_whichever_way_they_face)
{
    for (int side = 0; side < SIDES; side++) {
        Rig rig = rig_start((RigDesc){0});
        for (int level = 0; level < 4; level++) {
            const Cell foot = cell_to_side((Cell){64, 64}, side, 1 + 4 * level);
            const Cell landing = cell_to_side(foot, side, 3);
            const Cell post = cell_to_side(landing, side + 1, 1);
            for (int below = 0; below <= level; below++)
                run(&rig, "spawn post at %d %d level %d", post.x, post.z, below);
            run(&rig, "fill floor %d %d %d %d level %d\nspawn stairs at %d %d facing %d level %d",
                foot.x, foot.z, landing.x, landing.z, level + 1, foot.x, foot.z, 90 * side, level);
        }
        run(&rig, "wait 3\nexpect count.stairs == 4\nexpect count.floor == 4");
        walk(&rig, 90 * side, "3.7");
        run(&rig, "expect player.y == 12\nexpect player.level == 4");
        walk(&rig, 90 * side + 180, "4");
        run(&rig, "expect player.y == 0\nexpect player.hp == 100");
        rig_stop(&rig);
    }
}

TEST(tp_lands_on_the_highest_floor_and_spawn_on_the_ground_unless_told)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "fill post 20 20 26 26 hollow\nfill floor 20 20 26 26 level 1\nfill wall 20 20 26 26 "
              "hollow level 1\n"
              "fill roof 20 20 26 26 level 1\ntp 23.5 23.5\nexpect player.y == 3\nexpect "
              "player.sheltered == true\n"
              "tp 20.5 23.5\nexpect player.y < 6\n"
              "spawn pig at 23 23 as low\nspawn pig at 22 22 level 1 as high\nspawn log at 25 22 "
              "level 1 as thing\n"
              "spawn chest at 24 24 level 1 as box\ntp 60 60\nwait 20\nexpect low.y == 0\nexpect "
              "high.y == 3\nexpect thing.y == 3\nexpect box.y == 3");
    refuse(&rig, "spawn pig at 90 90 level 1", "no floor");
    refuse(&rig, "spawn rock at 23 23 level 1", "only on the ground");
    run(&rig, "kill post\nwait 6\nexpect count.floor == 0\nexpect count.roof == 0\nexpect "
              "count.chest == 0\nexpect high.y == 0\nexpect thing.y == 0");
    rig_stop(&rig);
}

TEST(a_roof_that_is_asked_for_a_level_too_high_lands_on_the_walls)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "fill wall 20 20 24 24 hollow\nfill roof 20 20 24 24 level 1\nwait 3\nexpect "
              "count.roof == 25");
    assert_true(piece_at(rig.world, (Cell){22, 22}, CELL_SLOT_ROOF).id);
    rig_stop(&rig);
}

TEST(a_bed_a_chest_and_a_fire_work_upstairs_and_not_through_the_floor)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "fill wall 20 20 26 26 hollow\nfill floor 20 20 26 26 level 1\nspawn bed at 22 22 "
              "level 1 as b\n"
              "spawn workbench at 24 23 as bench\nspawn campfire at 24 24 as low\nspawn campfire "
              "at 24 24 level 1 as high\n"
              "tp 23.5 23.5\ngive stone 5");
    refuse(&rig, "craft stone_wall", "behind a wall");
    run(&rig,
        "look at b\ntap use\nweather rain\nwait 8\nexpect low.fuel > 280\nexpect high.fuel == 0\n"
        "kill player\nexpect distance.player.lost_pack < 1\nrespawn\nwait 1\nexpect player.y == 3\n"
        "players add ann\nas ann tp 24.5 22.5\nplayers remove ann\nplayers add ann\nexpect ann.y "
        "== 3");
    rig_stop(&rig);
}

TEST(an_arrow_and_sight_go_through_a_window_and_not_its_wall)
{
    Rig rig = rig_start(
        (RigDesc){.config = "[pig]\nwalk_speed = 0\nrun_speed = 0\nhp = 1000\nheight = 2\n"});
    run(&rig,
        "spawn window at 64 62\nfill wall 60 62 68 62\nspawn pig at 64.5 58.5 as ahead\nspawn pig "
        "at 66.5 58.5 as aside\n"
        "give bow\ngive arrow 4\nhold bow\ntap attack\nwait 2\nexpect ahead.hp < 1000\n"
        "tp 66.5 64.5\ntap attack\nwait 2\nexpect aside.hp == 1000\ntp 64.5 64.5\npress jump");
    walk(&rig, 0, "3");
    run(&rig, "release jump\nexpect player.z > 62.9\nlook at window\ntap dismantle\nstep\nexpect "
              "count.window == 0");
    rig_stop(&rig);
}

TEST(gates_side_by_side_open_together)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "spawn gate at 64 62 as left\nspawn gate at 65 62 as right\nfill wall 58 56 70 62 "
              "hollow\npath 64 64 64 60");
    assert_true(cJSON_IsNull(cJSON_GetObjectItem(rig.reply, "length")));
    run(&rig, "tap use\nstep\nexpect right.open == true\npath 64 66 64 59 golem");
    assert_true(cJSON_IsNumber(cJSON_GetObjectItem(rig.reply, "length")));
    run(&rig, "spawn pig at 65.5 62.5\ntap use\nstep\nexpect left.open == true");
    rig_stop(&rig);
}

TEST(a_floor_stays_level_on_a_slope_and_the_ground_stays_as_it_was)
{
    Rig rig = rig_start((RigDesc){0});
    raise_hillside(&rig, 0.3f);
    Terrain *before = terrain_copy_ground(rig.world->terrain);
    run(&rig, "tp 40 40\nfill floor 60 60 69 66\nspawn floor at 59 63\nfill wall 60 60 69 66 "
              "hollow\nfill floor 60 60 69 66 level 1");
    const float height = terrain_corner(before, 70, 60);
    for (int row = 0; row < ROW_COUNT(rig.world, Piece); row++) {
        const Entity piece = OWNER(rig.world, Piece, row);
        CHECK_NEAR(position_of(rig.world, piece).y,
                   height + LEVEL_HEIGHT * (float)space_of(rig.world, piece).level, 1e-5);
    }
    assert_memory_equal(before->heights, rig.world->terrain->heights, sizeof(float) * 129 * 129);
    run(&rig, "spawn pig at 63 63 as p\nwait 10");
    CHECK_NEAR(position_of(rig.world, named(&rig, "p")).y, height, 1e-5);
    terrain_free(before);
    rig_stop(&rig);
}

TEST(a_floor_goes_out_over_shallow_water_but_not_deep)
{
    Rig rig = rig_start((RigDesc){0});
    const Area sea = {{40, 0}, {90, 60}};
    AREA_EACH (corner, sea)
        terrain_set_corner(rig.world->terrain, corner, -0.3f * (float)(61 - corner.z));
    run(&rig, "fill floor 64 40 64 61\nexpect count.floor == 8");
    walk(&rig, 0, "2.2");
    run(&rig, "expect player.z < 56\nexpect player.y == 0");
    rig_stop(&rig);
}

static void climb_a_tower(Rig *rig, int levels)
{
    for (int level = 0; level < levels; level++)
        run(rig, "fill %s 62 62 66 66 hollow level %d\nfill floor 62 62 66 66 level %d",
            levels % 2 ? "post" : "wall", level, level + 1);
    run(rig, "tp 64.5 62.4\nexpect player.y == %d", 3 * levels);
}

TEST(height_keeps_a_tiger_off)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "spawn post at 62 62\nspawn post at 66 66\nfill floor 62 62 66 66 level 1\ntp 64.5 "
              "62.1\nspawn tiger at 64.5 56 facing 180 as t");
    assert_true(seconds_until(&rig, "t", "chase", 5) < 5);
    run(&rig, "wait 60\nexpect player.hp == 100\nexpect count.post == 2");
    rig_stop(&rig);
}

TEST(a_golem_breaks_what_holds_a_tower_up)
{
    for (int levels = 1; levels <= 4; levels++) {
        Rig rig = rig_start((RigDesc){.config = "[golem]\naggro_range = 16\n"});
        climb_a_tower(&rig, levels);
        run(&rig, "god on\nspawn golem at 64.5 57 as g");
        assert_true(seconds_until(&rig, "g", "chase", 2) < 2);
        run(&rig, "set golem.aggro_range 5\ntp 64.5 63.5");
        for (int second = 0; second < 120 && feet_of(&rig).y > 0; second++)
            run(&rig, "wait 1");
        CHECK(feet_of(&rig).y == 0, "a tower of %d levels is a refuge", levels);
        rig_stop(&rig);
    }
}

TEST(a_golem_breaks_any_piece_that_shuts_it_in)
{
    static const char *const pieces[] = {"chest",   "table",  "post", "window", "gate",
                                         "railing", "hearth", "vat",  NULL};
    EACH_WITH (piece, pieces) {
        Rig rig =
            rig_start((RigDesc){.config = "[vat]\nextends = building\nradius = 0.6\nrecipe = "
                                          "log\n[golem]\nneeds_sight = false\naggro_range = 8\n"});
        run(&rig, "god on\nfill %s 61 55 67 61 hollow\nspawn golem at 64.5 58.5 as g", piece);
        CHECK(seconds_until(&rig, "g", "attack", 120) < 120, "%s holds a golem", piece);
        rig_stop(&rig);
    }
}

TEST(a_piece_that_is_propped_up_in_time_stays)
{
    Rig rig = rig_start((RigDesc){0});
    check_says(&rig, "fill floor 20 20 22 22 level 1", "9 will fall", false);
    run(&rig, "wait 1\nspawn post at 21 21\nwait 5\nexpect count.floor == 9");
    assert_int_equal(ROW_COUNT(rig.world, Falling), 0);
    rig_stop(&rig);
}

// Nothing gets in from above, and neighbouring cells meet.
TEST(a_roof_over_any_outline_has_no_gaps)
{
    for (int seed = 1; seed <= soak(6, 300); seed++) {
        Rig rig = rig_start((RigDesc){0});
        Random random = random_stream((uint64_t)seed, 0);
        for (int wing = 0; wing < 4; wing++) {
            const int x = 20 + random_below(&random, 10);
            const int z = 20 + random_below(&random, 10);
            const int far_x = x + random_below(&random, 12);
            const int far_z = z + random_below(&random, 8);
            run(&rig, "fill wall %d %d %d %d hollow\nfill roof %d %d %d %d", x, z, far_x, far_z, x,
                z, far_x, far_z);
        }
        const Area all = {{20, 20}, {42, 42}};
        AREA_EACH (cell, all) {
            const Entity roof = piece_at(rig.world, cell, CELL_SLOT_ROOF);
            const Entity east = piece_at(rig.world, cell_to_side(cell, 1, 1), CELL_SLOT_ROOF);
            const Entity south = piece_at(rig.world, cell_to_side(cell, 2, 1), CELL_SLOT_ROOF);
            for (int i = 0; roof.id && i < 3; i++) {
                const Form *form = form_of(rig.world, roof);
                CHECK(
                    (!east.id || form->heights[i][2] == form_of(rig.world, east)->heights[i][0]) &&
                        (!south.id ||
                         form->heights[2][i] == form_of(rig.world, south)->heights[0][i]),
                    "seed %d: a crack at %d %d", seed, cell.x, cell.z);
                const Vec2 point = {(float)cell.x + random_unit(&random),
                                    (float)cell.z + random_unit(&random)};
                CHECK(!ray_is_clear(rig.world->terrain, at_height(point, 9), at_height(point, 2)),
                      "seed %d: a hole at %d %d", seed, cell.x, cell.z);
            }
        }
        check_forms(rig.world);
        rig_stop(&rig);
    }
}

TEST(a_long_house_has_gables_and_a_square_one_has_hips)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "fill wall 10 10 18 14 hollow\nfill roof 10 10 18 14\nfill wall 30 10 34 14 "
              "hollow\nfill roof 30 10 34 14");
    const Form *gable = form_of(rig.world, piece_at(rig.world, (Cell){10, 12}, CELL_SLOT_ROOF));
    const Form *ridge = form_of(rig.world, piece_at(rig.world, (Cell){14, 12}, CELL_SLOT_ROOF));
    assert_int_equal(gable->edges[WEST / 2], EDGE_GABLE);
    assert_true(gable->heights[1][0] == ridge->heights[1][1]);
    assert_false(ray_is_clear(rig.world->terrain, VEC3(5, 4, 12.5f), VEC3(12, 4, 12.5f)));
    assert_int_equal(
        form_of(rig.world, piece_at(rig.world, (Cell){30, 12}, CELL_SLOT_ROOF))->edges[WEST / 2],
        EDGE_EAVE);
    rig_stop(&rig);
}

TEST(a_porch_stays_below_the_windows_until_the_storey_goes)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "fill wall 10 10 38 14 hollow\nfill roof 10 15 38 17\n"
              "spawn window at 36.5 14.5 level 1\nfill plaster_wall 10 14 38 14 level 1");
    const vec3s inside = VEC3(36.5f, LEVEL_HEIGHT + 1.2f, 13);
    const vec3s outside = VEC3(36.5f, LEVEL_HEIGHT + 1.2f, 25);
    assert_true(ray_is_clear(rig.world->terrain, inside, outside));
    check_forms(rig.world);
    for (int x = 10; x < 26; x++) {
        run(&rig, "kill %u\nwait 0.1",
            piece_in(rig.world, (Space){{x, 14}, 1}, CELL_SLOT_STANDING).id);
        check_forms(rig.world);
    }
    assert_false(ray_is_clear(rig.world->terrain, inside, outside));
    rig_stop(&rig);
}

TEST(nothing_appears_in_a_yard_of_any_size_or_make)
{
    static const char *const rings[] = {"fill wall 40 40 80 80 hollow",
                                        "fill fence 50 50 70 70 hollow",
                                        "fill stone_wall 45 45 85 75 hollow", NULL};
    EACH_WITH (ring, rings) {
        Rig rig = rig_start(
            (RigDesc){.map = "island", .config = "[world]\nsize = 128\nwildlife_distance = 0\n"});
        run(&rig,
            "god on\nkill all\n%s\nset tiger.population 400\nset tiger.walk_speed 0\nset "
            "tiger.run_speed 0\n"
            "set tiger.habitat \"meadow 100, forest 100, hills 100, beach 100\"\nset "
            "world.wildlife_interval 1\nwait 15",
            ring);
        int tigers = 0;
        for (int row = 0; row < creature_count(rig.world); row++) {
            const Body *body = &CREATURES(rig.world, Body)[row];
            if (body->kind != config_find(rig.world->config, "tiger"))
                continue;
            tigers++;
            CHECK(!area_contains((Area){{51, 51}, {69, 69}}, cell_at(flat(body->position))),
                  "a tiger is within `%s`", ring);
        }
        assert_true(tigers > 0);
        rig_stop(&rig);
    }
}

TEST(a_beacons_wave_rises_outside_a_wall_that_is_round_it)
{
    Rig rig = rig_start((RigDesc){.config = "[cinder]\nwalk_speed = 0\nrun_speed = 0\n"});
    run(&rig, "god on\nspawn beacon at 64.5 61.5 as b\nfill stone_wall 20 20 108 108 hollow\ngive "
              "heart 3\nlook at b\ntap use\nwait 9\nexpect count.cinder > 0");
    for (int row = 0; row < creature_count(rig.world); row++)
        assert_false(area_contains((Area){{20, 20}, {108, 108}},
                                   cell_at(flat(CREATURES(rig.world, Body)[row].position))));
    rig_stop(&rig);
}

TEST(a_sign_keeps_any_text)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "spawn wall at 64 61 as w\nspawn sign at 64 62 as s\nwrite s \"%%s%%n; =1+1 #돼지 "
              "'../'\"\nsave signed\nload signed\ninspect s");
    assert_string_equal(
        cJSON_GetStringValue(cJSON_GetObjectItem(cJSON_GetObjectItem(rig.reply, "entity"), "text")),
        "%s%n; =1+1 #돼지 '../'");
    char line[2 * SIGN_SIZE] = "write s ";
    memset(line + strlen(line), 'a', SIGN_SIZE);
    refuse(&rig, line, "127 bytes");
    refuse(&rig, "write --hex s 410a42", "one line");
    refuse(&rig, "write w hello", "no sign");
    run(&rig, "kill wall\nwait 3\nexpect count.sign == 0");
    rig_stop(&rig);
}
