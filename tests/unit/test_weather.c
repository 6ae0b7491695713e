// The weather, and the crops that it waters.
#include "runner/test.h"
#include "support/meadow.h"

TEST(an_island_has_every_weather_in_turn_and_begins_clear)
{
    Rig rig = meadow_start(1, NULL);
    bool seen[WEATHER_COUNT] = {0};
    run(&rig, "set world.weather_time 160\nwait 500");
    assert_int_equal(rig.world->weather.since, 0);
    run(&rig, "set world.weather_time 5\nset world.clear_time 5\nweather clear");
    for (int second = 0; second < 300; second++) {
        run(&rig, "wait 1");
        seen[rig.world->weather.now] = true;
    }
    for (Weather weather = 0; weather < WEATHER_COUNT; weather++)
        CHECK(seen[weather], "no %s", weather_names[weather]);
    refuse(&rig, "weather snow", "clear, rain, fog, storm");
    rig_stop(&rig);
}

TEST(fog_shortens_sight_and_why_says_so)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "god on\nweather fog\nspawn golem ahead 14 as g with aggro_range=20\nwait 5\nexpect "
              "g.state == idle");
    check_says(&rig, "why g", "the fog hides you", false);
    run(&rig, "weather clear\nwait 0.2\nexpect g.state == chase");
    rig_stop(&rig);
}

TEST(rain_covers_footsteps)
{
    for (int rains = 0; rains <= 1; rains++) {
        Rig rig = rig_start((RigDesc){0});
        run(&rig,
            "weather %s\nspawn deer ahead 7 facing 0 as d\npress forward\nwait 1\nexpect d.state "
            "%s flee",
            rains ? "rain" : "clear", rains ? "!=" : "==");
        rig_stop(&rig);
    }
}

TEST(rain_puts_out_an_open_fire_but_not_one_under_a_roof_or_a_furnace)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "spawn campfire at 50 50 as open\nspawn campfire at 55 50 as covered\nspawn roof at "
              "55 50\nspawn post at 56 50\n"
              "spawn furnace at 60 50 as furnace1\nweather rain\nwait 6\n"
              "expect open.fuel == 0\nexpect covered.fuel > 290\nexpect furnace1.fuel > 110");
    rig_stop(&rig);
}

TEST(animals_shelter_from_a_storm_under_a_tree_or_a_roof)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "notarget on\nspawn tree at 30 30 as oak\nspawn roof at 90 90 as shed\nspawn deer at "
              "40 30 as d\nspawn pig at 80 90 as p\n"
              "weather storm\nwait 20\nexpect d.state == shelter\nexpect distance.d.oak < "
              "2.5\nexpect p.x > 90\n"
              "weather rain\nwait 1\nexpect d.state != shelter");
    rig_stop(&rig);
}

// It is called `p`.
static void sow(Rig *rig, const char *seed)
{
    run(rig, "spawn plot ahead 2 as p\ngive %s\nhold %s", seed, seed);
    use_on(rig, "p");
}

TEST(a_hoe_tills_and_a_seed_grows_faster_in_the_rain_into_a_harvest_and_a_meal)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "give hoe\nhold hoe\nlook 180 -45\ntap use\nwait 0.1\nexpect count.plot == 1\ntap "
              "dismantle\nwait 0.1\n"
              "expect count.plot == 0\nlook 0");
    sow(&rig, "carrot_seed");
    run(&rig, "wait 75\nexpect p.growth < 0.11\nexpect p.growth > 0.09\nweather rain\nwait "
              "75\nexpect p.growth > 0.34");
    use_on(&rig, "p");
    run(&rig, "expect player.inventory.carrot == 0\nweather clear\nwait 200");
    use_on(&rig, "p");
    run(&rig, "expect player.inventory.carrot >= 2\nexpect player.inventory.carrot_seed >= "
              "1\nexpect p.count == 0\n"
              "give raw_fish\nspawn campfire at 64 66\ncraft fish_soup");
    rig_stop(&rig);
}

TEST(what_has_just_been_tilled_can_be_sown_without_moving_the_view)
{
    Random random = random_stream(1, 1);
    for (int i = 0; i < 20; i++) {
        Rig rig = rig_start((RigDesc){0});
        run(&rig,
            "give hoe\ngive carrot_seed\nhold hoe\nlook %g %g\ntap use\nwait 0.5\nhold "
            "carrot_seed\n"
            "tap use\nwait 0.1\nexpect player.inventory.carrot_seed == 0",
            (double)random_between(&random, 0, 360), (double)random_between(&random, -45, -35));
        rig_stop(&rig);
    }
}

TEST(a_waterskin_and_a_nights_sleep_help_a_crop_along)
{
    Rig rig = rig_start((RigDesc){0});
    sow(&rig, "barley_seed");
    run(&rig, "give full_waterskin\nhold full_waterskin");
    use_on(&rig, "p");
    run(&rig, "spawn bed at 64 66 as b\ntime 21:00");
    use_on(&rig, "b");
    run(&rig, "expect p.growth == 1");
    rig_stop(&rig);
}

TEST(wild_grazers_raid_a_crop_unless_a_fence_or_a_guard_keeps_them_off)
{
    static const char *const defences[] = {
        "hash", "fill fence 61 59 67 65 hollow",
        "spawn bound_golem at 66 62 as g with owner=player\norder g guard", NULL};
    for (int i = 0; defences[i]; i++) {
        Rig rig = meadow_start(1, "[carrot_seed]\nripen_time = 1\n[deer]\nlitter = 0\n");
        sow(&rig, "carrot_seed");
        run(&rig, "%s\nnotarget on\ntp 5 5\nspawn deer at 64 48\nwait 40\nexpect p.count == %d",
            defences[i], i > 0);
        rig_stop(&rig);
    }
}
