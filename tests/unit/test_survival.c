// What the player builds and digs, and how creatures take it.
#include "runner/test.h"
#include "support/invariants.h"
#include "support/maps.h"

// A square of them round the player's start, so many cells out.
static void surround(Rig *rig, const char *building, int out)
{
    const Area square = {{64 - out, 64 - out}, {64 + out, 64 + out}};
    AREA_EACH (cell, square)
        if (max_int(abs(cell.x - 64), abs(cell.z - 64)) == out)
            run(rig, "spawn %s at %d.5 %d.5", building, cell.x, cell.z);
}

static float seconds_until_struck(Rig *rig, float most)
{
    const Tick began = rig->world->tick;
    while (GET(rig->world, Health, first_player(rig->world))->struck_at < began &&
           seconds_since(rig->world, began) < most) {
        world_step(rig->world);
        check_bodies(rig->world);
    }
    return seconds_since(rig->world, began) < most ? seconds_since(rig->world, began) : INFINITY;
}

TEST(a_pen_holds_pigs_even_in_a_panic)
{
    Rig rig = rig_start((RigDesc){0});
    surround(&rig, "fence", 4);
    run(&rig, "set pig.hp 1000\nspawn pig 12 at 64.5 64.5 spread 3\npress attack\npress "
              "turn_left\nlook 0 -30");
    for (int second = 0; second < soak(40, 600); second++) {
        run(&rig, "wait 1");
        for (int row = 0; row < creature_count(rig.world); row++) {
            const vec3s place = position_of(rig.world, creature_in_row(rig.world, row));
            assert_true(fabsf(place.x - 64.5f) < 3.5f && fabsf(place.z - 64.5f) < 3.5f &&
                        place.y == 0);
        }
    }
    rig_stop(&rig);
}

TEST(a_closed_door_keeps_a_tiger_out)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "god on\nset tiger.needs_sight false\nspawn door at 64.5 62.5 as d");
    const Area square = {{62, 62}, {66, 66}};
    AREA_EACH (cell, square)
        if (max_int(abs(cell.x - 64), abs(cell.z - 64)) == 2 && !cell_equal(cell, (Cell){64, 62}))
            run(&rig, "spawn wall at %d.5 %d.5", cell.x, cell.z);
    run(&rig, "set tiger.walk_speed 0\nspawn tiger at 64.5 58 as t");
    assert_true(seconds_until_struck(&rig, 30) == INFINITY);
    run(&rig, "expect count.wall == 15\nlook at d\ntap use\nwait 0.05\nexpect d.open == true");
    assert_true(seconds_until_struck(&rig, 10) < 10);
    rig_stop(&rig);
}

static float seconds_to_break_in(const char *building, int out, Vec2 from)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig,
        "god on\nset golem.aggro_range 10\nspawn golem at %g %g as g\nwait 0.3\nexpect g.state == "
        "chase",
        (double)from.x, (double)from.z);
    surround(&rig, building, out);
    const float seconds = seconds_until_struck(&rig, 200);
    rig_stop(&rig);
    return seconds;
}

TEST(a_golem_that_is_walled_out_smashes_wood_and_stone_more_slowly)
{
    for (int yaw = 0; yaw < 360; yaw += soak(65, 7)) {
        const Vec2 from = vec2_along((Vec2){64.5f, 64.5f}, yaw_direction((float)yaw), 8);
        const float wood = seconds_to_break_in("wall", 3, from);
        const float stone = seconds_to_break_in("stone_wall", 3, from);
        CHECK(wood > 6 && wood < 45 && stone > 2 * wood && stone < 200,
              "from %d: wood %g s, stone %g s", yaw, (double)wood, (double)stone);
    }
}

TEST(a_golem_goes_round_a_wall_that_does_not_shut_it_out)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "god on\nset golem.aggro_range 10\nspawn golem at 64.5 57 as g\nwait 0.3");
    for (int x = 62; x <= 66; x++)
        run(&rig, "spawn wall at %d.5 61.5 as w%d", x, x);
    assert_true(seconds_until_struck(&rig, 12) < 12);
    run(&rig, "expect w64.hp == 120");
    rig_stop(&rig);
}

static void dig(Rig *rig, Cell cell, const char *action)
{
    run(rig, "tp %d.5 %d.5\nlook 0 -89\ntap %s\nwait 0.6", cell.x, cell.z, action);
}

TEST(a_ditch_turns_a_golem_back_until_it_is_filled)
{
    Rows rows = rows_filled('@');
    rows_fill(&rows, 28, 5, 33, 60, '.');
    Rig rig = rig_start((RigDesc){.rows = rows.text});
    run(&rig, "god on\ngive shovel\nhold shovel");
    for (int pass = 0; pass < 2; pass++)
        for (int x = 28; x <= 33; x++)
            dig(&rig, (Cell){x, 30}, "attack");
    run(&rig, "tp 31 30.5\nexpect player.y < -1\nlook 180\npress forward\nwait 1.6\nrelease "
              "forward\nwait 0.3\nexpect player.y == 0\ntp 31 35\n"
              "set golem.aggro_range 12\nspawn golem at 31 25 as g");
    assert_true(seconds_until(&rig, "g", "chase", 1) < 1 &&
                seconds_until(&rig, "g", "return", 10) < 10);
    run(&rig, "expect g.z < 29.5\nkill g");
    for (int pass = 0; pass < 2; pass++)
        for (int x = 28; x <= 33; x++)
            dig(&rig, (Cell){x, 30}, "use");
    run(&rig, "tp 31 35\nspawn golem at 31 25");
    assert_true(seconds_until_struck(&rig, 10) < 10);
    rig_stop(&rig);
}

TEST(fresh_water_quenches_and_deep_water_drowns)
{
    Rows rows = rows_filled('.');
    rows_fill(&rows, 0, 0, 63, 20, 'W');
    Rig rig = rig_start((RigDesc){.rows = rows.text});
    run(&rig, "wait 400\ntp 30 21.6\nlook 0 -45\nexpect player.thirst < 71\npress use\nwait "
              "0.5\nrelease use\nexpect player.thirst > 99\n"
              "give waterskin\nhold waterskin\ntap use\nwait 0.1\nexpect player.holding == "
              "full_waterskin\n"
              "tp 30 10\nwait 30\nexpect player.breath == 100\npress crouch\nwait 15\nexpect "
              "player.breath < 30\nexpect player.hp == 100\n"
              "release crouch\nwait 3\nexpect player.breath == 100\npress crouch\nwait 32\nexpect "
              "player.killed_by == drowning");
    rig_stop(&rig);
}

TEST(crafting_says_what_is_missing_and_takes_nothing)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "give stone");
    refuse(&rig, "craft axe", "axe needs 1 more stone, 2 more stick");
    run(&rig, "give stick 9\ngive rope 2");
    refuse(&rig, "craft bow", "a workbench close by");
    refuse(&rig, "craft stone", "no recipe");
    refuse(&rig, "hold axe", "has no axe");
    refuse(&rig, "give axe 30", "room for 28");
    run(&rig, "give stone 5\ngive axe 28");
    refuse(&rig, "craft axe", "no room");
    refuse(&rig, "time 24:00", "00:00 to 23:59");
    rig_stop(&rig);
}

static int count_in_reach(const Rig *rig, const char *name)
{
    const Vec2 start = place_of(rig, "player");
    int count = 0;
    for (int row = 0; row < ROW_COUNT(rig->world, Body); row++) {
        const Body *body = ROW(rig->world, Body, row);
        count += config_kind(rig->world->config, body->kind) == kind_named(rig, name) &&
                 can_walk_to(rig->world, start, flat(body->position), 0.4f,
                             kind_named(rig, name)->gait.swims ? 6.5f : 2.6f); // from the bank
    }
    return count;
}

TEST(every_island_can_be_finished)
{
    static const struct {
        const char *name;
        int least;
    } needs[] = {{"moss_keeper", 1}, {"tide_keeper", 1}, {"ember_keeper", 1}, {"beacon", 1},
                 {"ore_rock", 8},    {"rock", 30},       {"tree", 30},        {"twig", 30},
                 {"bush", 30},       {"grass", 30},      {"pig", 10}};
    for (int seed = 1; seed <= soak(4, 100); seed++) {
        Rig rig = rig_start((RigDesc){.map = "island", .seed = (uint64_t)seed});
        const Terrain *terrain = rig.world->terrain;
        for (int i = 0; i < COUNT_OF(needs); i++)
            CHECK(count_in_reach(&rig, needs[i].name) >= needs[i].least,
                  "seed %d has %d %s in reach", seed, count_in_reach(&rig, needs[i].name),
                  needs[i].name);
        const Area all = terrain_area(terrain);
        const Vec2 start = place_of(&rig, "player");
        bool has_water = false;
        AREA_EACH (cell, all)
            has_water =
                has_water || (terrain_biome(terrain, cell) == BIOME_POND &&
                              terrain_height(terrain, cell_centre(cell)) < terrain->water_level &&
                              can_walk_to(rig.world, start, cell_centre(cell), 0.4f, 1));
        CHECK(has_water, "seed %d has no fresh water in reach", seed);
        for (int i = 0; i < RUINS; i++)
            CHECK(vec2_distance(rig.world->ruins[i].place, start) > 45, "seed %d starts at a ruin",
                  seed);
        rig_stop(&rig);
    }
}
