// Items and packs come to rest where they can be taken.
#include "runner/test.h"
#include "sim/query/placement.h"
#include "support/maps.h"

static const char *const clutter[] = {"workbench", "chest", "furnace", "lantern",  "wall",
                                      "door",      "fence", "bed",     "campfire", "rock",
                                      "ore_rock",  "tree",  "bush",    "beacon"};

static void add_clutter(Rig *rig, Random *random, int count)
{
    for (int i = 0; i < count; i++) {
        const int x = 29 + random_below(random, 7);
        const int z = 29 + random_below(random, 7);
        attempt(rig->console, "spawn %s at %d.5 %d.5",
                clutter[random_below(random, COUNT_OF(clutter))], x, z);
    }
}

static void stand_in_clutter(Rig *rig, Random *random)
{
    const float x = random_between(random, 29, 36);
    const float z = random_between(random, 29, 36);
    run(rig, "tp %s %s\nlook %d", number_text(x).text, number_text(z).text,
        random_below(random, 360));
}

static void check_all_lie_in_the_open(const Rig *rig, int seed)
{
    const World *world = rig->world;
    for (int row = 0; row < ROW_COUNT(world, Body); row++) {
        const Entity thing = OWNER(world, Body, row);
        const vec3s at = position_of(world, thing);
        if (!is_loose(kind_of(world, thing)))
            continue;
        CHECK(!HAS(world, Drop, thing) || GET(world, Drop, thing)->landed,
              "seed %d: %u never comes to rest", seed, thing.id);
        // It is on the ground or on the top of something low, and inside nothing.
        const float top =
            collide_floor(world->terrain, (Footprint){0.01f, 0, INFINITY, INFINITY}, flat(at));
        CHECK(fabsf(at.y - top) < 0.02f && at.y <= 1.15f,
              "seed %d: %u is at %g %g %g, and the top is %g", seed, thing.id, (double)at.x,
              (double)at.y, (double)at.z, (double)top);
    }
}

// From no higher than a jump: with the use key from one side or another, or by standing there.
static bool fetch(Rig *rig, Entity thing)
{
    const Vec2 place = flat(position_of(rig->world, thing));
    for (int turn = 0; turn < 24 && is_alive(rig->world, thing); turn++) {
        const Vec2 spot =
            vec2_along(place, yaw_direction(45 * (float)turn), 0.6f * (float)(2 - turn % 3));
        run(rig, "tp %s %s", number_text(spot.x).text, number_text(spot.z).text);
        if (position_of(rig->world, first_player(rig->world)).y > 1.15f)
            continue;
        attempt(rig->console, "look at %u", thing.id);
        run(rig, "tap use\nstep 2");
    }
    return !is_alive(rig->world, thing);
}

static Entity any_loose_thing(const World *world)
{
    for (int row = 0; row < ROW_COUNT(world, Body); row++)
        if (is_loose(kind_of(world, OWNER(world, Body, row))))
            return OWNER(world, Body, row);
    return NOBODY;
}

TEST(whatever_comes_down_among_clutter_can_be_taken_though_the_clutter_changes)
{
    enum { INGOTS = 8 };
    for (int seed = 1; seed <= soak(25, 1500); seed++) {
        Rig rig = rig_start((RigDesc){.rows = rows_filled('.').text,
                                      .seed = (uint64_t)seed,
                                      .config = "[player]\npickup_range = 0\n"});
        Random random = random_stream((uint64_t)seed, 3);
        add_clutter(&rig, &random, 12);
        run(&rig, "give iron %d\nhold iron", INGOTS);
        for (int i = 1; i < INGOTS; i++) {
            stand_in_clutter(&rig, &random);
            run(&rig, "tap drop\nstep 2");
        }
        stand_in_clutter(&rig, &random);
        run(&rig, "kill player\nrespawn\nstep 2\ntp 5 5\nwait 4");
        check_all_lie_in_the_open(&rig, seed);
        for (int i = 0; i < 4; i++)
            attempt(rig.console, "kill %s", clutter[random_below(&random, COUNT_OF(clutter))]);
        add_clutter(&rig, &random, 6);
        run(&rig, "wait 4");
        check_all_lie_in_the_open(&rig, seed);
        run(&rig, "set player.pickup_range 1.5");
        for (Entity thing; (thing = any_loose_thing(rig.world)).id;)
            CHECK(fetch(&rig, thing), "seed %d: %u cannot be taken", seed, thing.id);
        run(&rig, "expect player.inventory.iron == %d", INGOTS);
        rig_stop(&rig);
    }
}

TEST(what_comes_down_on_a_cliff_slides_to_its_foot)
{
    Rig rig = rig_start((RigDesc){.rows = rows_filled('.').text});
    const Area ramp = {{30, 0}, {MAP_SIDE, MAP_SIDE}};
    AREA_EACH (corner, ramp)
        terrain_set_corner(rig.world->terrain, corner, min_float(3 * (float)(corner.x - 30), 24));
    run(&rig, "give heart\nhold heart\nnoclip on\ntp 34 20\ntap drop\nstep\ntp 5 5\nwait 5\n"
              "expect 2.y < 1.5");
    rig_stop(&rig);
}

typedef struct Litter {
    int drops, items;
} Litter;

// The stone that lies between two lines of x.
static Litter stone_between(const Rig *rig, float west, float east)
{
    const World *world = rig->world;
    Litter litter = {0};
    for (int row = 0; row < ROW_COUNT(world, Drop); row++) {
        const Entity drop = OWNER(world, Drop, row);
        const float x = position_of(world, drop).x;
        if (kind_of(world, drop) != kind_named(rig, "stone") || x < west || x > east)
            continue;
        litter.drops++;
        litter.items += ROW(world, Drop, row)->stack.count;
    }
    return litter;
}

TEST(like_drops_that_lie_together_merge_and_none_is_lost_or_passes_a_wall)
{
    Rows rows = rows_filled('.');
    rows_fill(&rows, 32, 0, 32, 63, '@');
    Rig rig = rig_start((RigDesc){.rows = rows.text});
    run(&rig, "tp 2 2\nset rock.radius 0.3\nset rock.drops stone 3\n"
              "spawn rock 60 at 28 32 spread 3.5\nspawn rock 10 at 34.5 32 spread 1.2\nkill rock\n"
              "wait 4");
    const Litter west = stone_between(&rig, 0, 32);
    const Litter east = stone_between(&rig, 33, MAP_SIDE);
    assert_int_equal(west.items, 180);
    assert_int_equal(east.items, 30);
    assert_in_range(west.drops + east.drops, 2, 35);
    rig_stop(&rig);
}

TEST(what_a_player_throws_down_makes_a_heap_that_stays_there)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "give stone 20\nhold stone");
    for (int i = 0; i < 20; i++)
        run(&rig, "tap drop\nwait 0.3");
    run(&rig, "wait 3\nexpect player.inventory.stone == 0\nexpect count.stone == 1");
    check_says(&rig, "list stone", "a heap of 20", false);
    rig_stop(&rig);
}
