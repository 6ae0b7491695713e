#include "runner/test.h"
#include "support/invariants.h"
#include "support/maps.h"

TEST(random_play_never_enters_or_crosses_a_wall_at_any_speed)
{
    for (int seed = 0; seed < soak(12, 600); seed++) {
        Random random = {(uint64_t)seed * 1000003};
        Rows rows = rows_random(&random);
        rows_fill(&rows, 20, 0, 20, 63, '@');
        Rig rig = rig_start((RigDesc){.rows = rows.text, .seed = (uint64_t)seed});
        run(&rig,
            "set player.run_speed 100\nset player.walk_speed %d\nspawn rock 25 at 32 32 spread "
            "25\nspawn tree 25 at 32 32 spread 25",
            seed % 2 ? 4 : 60);
        for (int tick = 0; tick < 20 * TICK_RATE; tick++) {
            play_at_random(&rig, &random);
            world_step(rig.world);
            check_bodies(rig.world);
            assert_true(place_of(&rig, "player").x > 21);
        }
        rig_stop(&rig);
    }
}

TEST(the_player_slides_along_walls_and_round_props_without_snagging)
{
    Rows rows = rows_filled('.');
    rows_fill(&rows, 0, 30, 63, 30, '@');
    Rig rig = rig_start((RigDesc){.rows = rows.text});
    run(&rig, "tp 10 31.4\nlook 45\npress forward\nwait 5");
    CHECK_NEAR(place_of(&rig, "player").x, 10 + 5 * 4.3 / sqrt(2), 0.3);
    run(&rig, "tp 10 50.1\nspawn rock at 13 50\nspawn tree at 18 51.2\nlook 90\nwait 5\nexpect "
              "player.x > 25");
    rig_stop(&rig);
}

TEST(the_player_swims_across_a_pool_and_climbs_out)
{
    Rows rows = rows_filled('.');
    rows_fill(&rows, 0, 20, 63, 27, 'W');
    Rig rig = rig_start((RigDesc){.rows = rows.text});
    run(&rig, "press forward");
    assert_true(seconds_until(&rig, "player", "swim", 3) < 3);
    assert_true(eye_of(rig.world, first_player(rig.world)).y > rig.world->terrain->water_level);
    run(&rig,
        "wait 5\nexpect player.state == ground.walk\nexpect player.y == 0\nexpect player.z < 20");
    rig_stop(&rig);
}

TEST(a_wall_can_be_stood_on_and_walked_off_but_not_jumped)
{
    Rows rows = rows_filled('.');
    rows_fill(&rows, 0, 28, 63, 28, '@');
    Rig rig = rig_start((RigDesc){.rows = rows.text});
    run(&rig,
        "press forward\npress jump\nwait 4\nexpect player.z > 29\nrelease jump\nrelease forward");
    run(&rig, "tp 10.5 28.5\nwait 1\nexpect player.y == 3\npress forward");
    assert_true(seconds_until(&rig, "player", "air.fall", 1) < 1);
    run(&rig, "wait 1\nexpect player.y == 0");
    rig_stop(&rig);
}

TEST(a_cliff_cannot_be_walked_or_hopped_up)
{
    Rig rig = rig_start((RigDesc){0});
    Terrain *terrain = rig.world->terrain;
    const Area corners = {{0, 0}, {terrain->width, terrain->depth}};
    AREA_EACH (at, corners)
        terrain->heights[at.z * (terrain->width + 1) + at.x] = clamp((float)(60 - at.z) * 2, 0, 8);
    terrain_finish(terrain);
    run(&rig, "press forward\npress run\npress jump\nwait 10\nexpect player.z > 59\nrelease jump");
    run(&rig, "look 60\nwait 2\nexpect player.x > 72\nrelease forward");
    run(&rig, "tp 64 57\nwait 3\nexpect player.y < 0.2");
    rig_stop(&rig);
}

// Wherever a wander over real hills ends, some way leads on. In peace, or the keepers' deaths
// would bring raiders to hem the player in.
TEST(nowhere_on_an_island_traps_the_player)
{
    for (int seed = 1; seed <= soak(1, 20); seed++) {
        Rig rig =
            rig_start((RigDesc){.map = "island",
                                .seed = (uint64_t)seed,
                                .config = "[world]\nwildlife_interval = 86400\npeaceful = true\n"});
        Random random = {(uint64_t)seed};
        run(&rig, "god on\nkill creatures\nwait 21\npress forward\npress run");
        for (int trip = 0; trip < soak(60, 400); trip++) {
            const float x = random_between(&random, 120, 390);
            run(&rig, "tp %g %g\nlook %d\nwait 2", (double)x,
                (double)random_between(&random, 120, 390), trip * 37);
            check_bodies(rig.world);
            const Vec2 from = place_of(&rig, "player");
            run(&rig, "press jump");
            for (int yaw = 0; yaw < 360 && vec2_distance(from, place_of(&rig, "player")) < 2;
                 yaw += 30)
                run(&rig, "look %d\nwait 1.5", yaw);
            run(&rig, "release jump");
            CHECK(vec2_distance(from, place_of(&rig, "player")) >= 2, "seed %d: trapped at %g %g",
                  seed, (double)from.x, (double)from.z);
        }
        rig_stop(&rig);
    }
}

// Steps back as the fists go up, and in again once they are down.
TEST(a_careful_player_beats_a_golem)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "spawn golem ahead 3.5 as g");
    const Entity golem = named(&rig, "g");
    const float reaction = 0.35f;
    for (int tick = 0; tick < 60 * TICK_RATE && is_alive(rig.world, golem); tick++) {
        const Swing *swing = GET(rig.world, Swing, golem);
        const bool dodging = swing->pending && seconds_since(rig.world, swing->started) > reaction;
        run(&rig, "look at g\n%s back\n%s\nstep", dodging ? "press" : "release",
            tick % 15 ? "" : "tap attack");
    }
    run(&rig, "expect g.state == dead\nexpect player.hp == 100");
    rig_stop(&rig);
}

TEST(one_who_stands_still_and_swings_loses)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "spawn golem ahead 3.5 as g");
    for (int i = 0; i < 200 && !is_in(&rig, "player", "dead"); i++)
        run(&rig, "look at g\ntap attack\nwait 0.1");
    run(&rig, "expect player.state == dead\nexpect g.hp > 0");
    rig_stop(&rig);
}

TEST(every_windup_can_be_dodged_and_otherwise_hurts)
{
    EACH_WITH (species, fighters)
        for (int dodges = 0; dodges < 2; dodges++) {
            Rig rig = rig_start((RigDesc){0});
            run(&rig, "spawn %s ahead 3.5 facing 180 as c", species);
            CHECK(seconds_until(&rig, "c", "attack", 4) < 4, "%s", species);
            run(&rig, "wait 0.25\nexpect player.hp == 100\n%s\nwait 0.8",
                dodges ? "press run\npress back" : "");
            const float hp = hit_points(rig.world, first_player(rig.world));
            CHECK(hp == (dodges ? 100 : 100 - kind_named(&rig, species)->weapon.damage),
                  "%s, dodging %d: %g hp", species, dodges, (double)hp);
            rig_stop(&rig);
        }
}
