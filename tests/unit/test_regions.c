#include "config/region_lookup.h"
#include "runner/test.h"
#include "terrain/island.h"
#include "terrain/island_plan.h"

enum { STANDARD_SIZE = 512, WIDE_SPAN = 4 };

// An island with nothing on it.
typedef struct Ground {
    IslandPlan plan;
    Terrain *terrain;
    Nav *nav;
} Ground;

static Ground ground_new(int seed, int size)
{
    Terrain *terrain =
        island_generate((IslandDesc){.seed = (uint64_t)seed, .size = size, .threads = 1});
    return (Ground){island_plan((uint64_t)seed, size), terrain, nav_new(terrain)};
}

static void ground_free(Ground *ground)
{
    nav_free(ground->nav);
    terrain_free(ground->terrain);
}

static Region region_at(const Ground *ground, int span, Vec2 point)
{
    return nav_region(nav_map(ground->nav, (BodyClass){.span = span}), cell_at(point));
}

static bool joins_summit(const Ground *ground, int span, Vec2 point)
{
    const Region summit = region_at(ground, span, ground->plan.summit.centre);
    return summit != NO_REGION && region_at(ground, span, point) == summit;
}

static void check_is_one_piece(const Ground *ground, const FarRegion *region)
{
    const Disc disc = region->disc;
    const Area all = terrain_area(ground->terrain);
    int cells = 0;
    AREA_EACH (cell, all) {
        const float out = vec2_distance(cell_centre(cell), disc.centre) / disc.radius;
        const bool is_own = terrain_biome(ground->terrain, cell) == region->biome;
        cells += is_own;
        CHECK(is_own ? out < 1.7f : out > 0.2f, "seed %d: the %s is wrong at %d %d",
              (int)ground->plan.seed, biome_names[region->biome], cell.x, cell.z);
    }
    CHECK((float)cells > 0.45f * PI * square(disc.radius), "seed %d has %d cells of %s",
          (int)ground->plan.seed, cells, biome_names[region->biome]);
}

TEST(each_region_is_one_large_piece_that_a_wide_body_can_walk_to_on_any_size_of_island)
{
    static const int sizes[] = {128, 160, 256, STANDARD_SIZE};
    for (int i = 0; i < COUNT_OF(sizes); i++)
        for (int seed = 1; seed <= soak(2, 200); seed++) {
            Ground ground = ground_new(seed, sizes[i]);
            for (int n = 0; n < FAR_REGIONS; n++) {
                const FarRegion *region = &ground.plan.regions[n];
                check_is_one_piece(&ground, region);
                CHECK(joins_summit(&ground, sizes[i] < STANDARD_SIZE ? 2 : WIDE_SPAN,
                                   region->disc.centre),
                      "seed %d, size %d: the %s is cut off", seed, sizes[i],
                      biome_names[region->biome]);
            }
            ground_free(&ground);
        }
}

TEST(the_summit_is_level_and_can_be_charged_up_from_several_sides)
{
    enum { BEARINGS = 36 };
    for (int seed = 1; seed <= soak(2, 200); seed++) {
        Ground ground = ground_new(seed, STANDARD_SIZE);
        const Vec2 top = ground.plan.summit.centre;
        const float height = terrain_base_height(ground.terrain, top);
        const Grid *grid = &nav_map(ground.nav, (BodyClass){.span = WIDE_SPAN})->grid;

        for (int side = 0; side < BEARINGS; side++) {
            const Vec2 way = yaw_direction(360.0f / BEARINGS * (float)side);
            CHECK_NEAR(terrain_base_height(ground.terrain, vec2_along(top, way, 16)), height, 1);
            CHECK(terrain_base_height(ground.terrain, vec2_along(top, way, 45)) < height - 2,
                  "seed %d: the summit is overlooked", seed);
        }
        int open = 0;
        for (int i = 0; i <= FAR_REGIONS; i++) {
            const Disc foot = i < FAR_REGIONS ? ground.plan.regions[i].disc : ground.plan.home;
            const Vec2 way = vec2_unit(vec2_sub(foot.centre, top));
            open += grid_line_is_open(grid, 2, top, vec2_along(top, way, 75));
        }
        CHECK(open >= 3, "seed %d has %d straight ways up", seed, open);
        ground_free(&ground);
    }
}

TEST(crags_and_islets_can_be_stood_on_but_not_walked_to)
{
    for (int seed = 1; seed <= soak(2, 200); seed++) {
        Ground ground = ground_new(seed, STANDARD_SIZE);
        for (int i = 0; i < CRAGS + ISLETS; i++) {
            const Disc disc = i < CRAGS ? ground.plan.crags[i] : ground.plan.islets[i - CRAGS];
            CHECK(region_at(&ground, WIDE_SPAN, disc.centre) != NO_REGION &&
                      !joins_summit(&ground, 1, disc.centre),
                  "seed %d: outcrop %d", seed, i);
        }
        ground_free(&ground);
    }
}

static bool gives(const Kind *kind, const char *item)
{
    for (int i = 0; i < kind->remains.drops.count; i++)
        if (name_equal(kind->remains.drops.entries[i].name, item))
            return true;
    return false;
}

// Those in the biome that can be walked up to from the start, and grow back.
static int count_sources(const Rig *rig, const char *item, Biome biome)
{
    const World *world = rig->world;
    const NavMap *map = nav_map(world->nav, (BodyClass){.span = 1});
    Cell start;
    assert_true(nav_start(world->nav, map, place_of(rig, "player"), &start));
    int count = 0;
    for (int row = 0; row < ROW_COUNT(world, Body); row++) {
        const Kind *kind = kind_of(world, OWNER(world, Body, row));
        const Vec2 place = flat(ROW(world, Body, row)->position);
        count += kind->role == ROLE_PROP && kind->remains.regrow_time > 0 && gives(kind, item) &&
                 terrain_biome(world->terrain, cell_at(place)) == biome &&
                 vec2_distance(cell_centre(nav_approach(map, start, place)), place) < 2.5f;
    }
    return count;
}

TEST(the_regions_lie_in_order_from_the_start_each_with_its_material_landmark_and_dangers)
{
    static const char *const materials[FAR_REGIONS] = {"resin", "nacre", "obsidian"};
    static const char *const natives[FAR_REGIONS] = {"bog_toad", "salt_strider", "ash_hound"};
    for (int seed = 1; seed <= soak(2, 200); seed++) {
        Rig rig = rig_start((RigDesc){.map = "island", .seed = (uint64_t)seed});
        const IslandPlan plan = island_plan((uint64_t)seed, STANDARD_SIZE);
        const Vec2 start = place_of(&rig, "player");
        CHECK(terrain_biome(rig.world->terrain, cell_at(start)) == BIOME_MEADOW,
              "seed %d starts elsewhere", seed);
        float nearer = 1.5f * plan.regions[0].disc.radius;
        for (int i = 0; i < FAR_REGIONS; i++) {
            const Biome biome = plan.regions[i].biome;
            const RegionSettings *region = config_region(rig.world->config, biome);
            const float distance = vec2_distance(start, plan.regions[i].disc.centre);
            const int sources = count_sources(&rig, materials[i], biome);
            CHECK(distance > nearer, "seed %d: the %s is too near", seed, biome_names[biome]);
            CHECK(sources >= 12, "seed %d has %d sources of %s", seed, sources, materials[i]);
            run(&rig, "expect count.%s == 1\nexpect count.%s >= 3\nexpect count.%s >= 3",
                region->landmark, region->hazards.entries[0].name, natives[i]);
            nearer = distance;
        }
        rig_stop(&rig);
    }
}

TEST(every_biome_has_a_section_and_a_later_one_takes_its_place)
{
    Rig rig = rig_start((RigDesc){.config = "[fen]\nextends = mire\ntitle = The Fen\n"});
    for (Biome biome = 0; biome < BIOME_COUNT; biome++)
        assert_false(name_equal(config_region(rig.world->config, biome)->step_sound, "none"));
    assert_string_equal(config_region(rig.world->config, BIOME_MIRE)->title, "The Fen");
    rig_stop(&rig);
}

TEST(an_island_is_made_though_a_player_has_taken_a_regions_name)
{
    Rig rig = rig_start((RigDesc){
        .map = "island", .seed = 1, .config = "[world]\nsize = 160\n[ashland]\nextends = pig\n"});
    assert_string_equal(config_region(rig.world->config, BIOME_ASHLAND)->title, "");
    run(&rig, "spawn ashland\nexpect count.fire_vent == 0\nexpect count.glass_outcrop > 0");
    rig_stop(&rig);
}

static float player_wounds(const Rig *rig)
{
    return GET(rig->world, Health, first_player(rig->world))->wounds;
}

// The wounds of a player who walks up to each in turn and swings a stone axe, and never guards.
static float cost_of_brawl(const char *species, int count)
{
    Rig rig = rig_start((RigDesc){.config = "[player]\nhp = 1000\nheal_rate = 0\n"});
    run(&rig, "give axe\nhold axe");
    for (int i = 0; i < count; i++)
        run(&rig, "spawn %s ahead %d facing 180 as foe%d", species, 7 + i, i);
    int foe = 0;
    for (int turn = 0; turn < 600 && foe < count; turn++) {
        const char name[] = {'f', 'o', 'e', (char)('0' + foe), 0};
        const bool is_far = vec2_distance(place_of(&rig, name), place_of(&rig, "player")) > 2.4f;
        run(&rig, "look at %s\n%s forward\n%swait 0.1", name, is_far ? "press" : "release",
            is_far ? "" : "tap attack\n");
        foe += !is_alive(rig.world, named(&rig, name));
    }
    const float wounds = player_wounds(&rig);
    CHECK(foe == count, "a %s outlasts a minute of blows", species);
    rig_stop(&rig);
    return wounds;
}

TEST(danger_rises_from_the_mire_to_the_ashland_and_stone_will_do_for_the_first)
{
    const float toad = cost_of_brawl("bog_toad", 1);
    const float strider = cost_of_brawl("salt_strider", 1);
    const float hounds = cost_of_brawl("ash_hound", 2);
    const float salamander = cost_of_brawl("salamander", 1);
    CHECK(toad > 0 && toad < 35 && strider > toad && hounds > strider && salamander > strider,
          "they cost %g, %g, %g and %g", (double)toad, (double)strider, (double)hounds,
          (double)salamander);
}

TEST(each_attack_wounds_one_who_stands_still_and_misses_one_who_steps_away)
{
    static const struct {
        const char *species, *state, *answer;
        float distance;
    } attacks[] = {{"bog_toad", "lash", "left", 8},       {"bog_toad", "flop", "back", 2},
                   {"salt_strider", "thrust", "left", 8}, {"salt_strider", "beat", "back", 2},
                   {"ash_hound", "charge", "left", 8},    {"salamander", "breathe", "left", 8},
                   {"salamander", "whirl", "back", 2},    {"salamander", "spit", "left", 11.5f}};
    for (int i = 0; i < COUNT_OF(attacks); i++)
        for (int moves = 0; moves <= 1; moves++) {
            Rig rig = rig_start((RigDesc){0});
            run(&rig, "god on\nspawn %s ahead %g facing 180 as foe with run_speed=%d",
                attacks[i].species, (double)attacks[i].distance, attacks[i].distance > 10 ? 0 : 5);
            CHECK(seconds_until(&rig, "foe", attacks[i].state, 40) < 40, "no %s", attacks[i].state);
            run(&rig, "god off\nlook at foe\nwait 0.2\n%s %s\nwait 1.3",
                moves ? "press" : "release", attacks[i].answer);
            CHECK((player_wounds(&rig) > 0) == !moves, "%s: %g wounds, moving %d", attacks[i].state,
                  (double)player_wounds(&rig), moves);
            rig_stop(&rig);
        }
}

TEST(none_waits_to_be_killed_by_a_player_who_is_out_of_its_reach)
{
    EACH_WITH (species, ((const char *const[]){"bog_toad", "salt_strider", "ash_hound",
                                               "salamander", NULL})) {
        Rig rig = rig_start((RigDesc){.rows = "..............................\n"
                                              "..............................\n"
                                              "..............................\n"
                                              "..TTT.........................\n"
                                              "..TTT.........................\n"
                                              "..TTT.........................\n"
                                              "..............................\n"
                                              "..............................\n"
                                              "..............................\n"});
        run(&rig, "tp 3.5 4.5\nspawn %s at 10 4.5 as foe\nwait 2\nhurt foe 40\nwait 20", species);
        CHECK(GET(rig.world, Health, named(&rig, "foe"))->wounds == 0 || player_wounds(&rig) > 50,
              "a %s does", species);
        rig_stop(&rig);
    }
}
