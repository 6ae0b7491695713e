// Where places lie: that an island has them all, within reach and with no long gap.
#include "runner/test.h"
#include "sim/read_places.h"
#include "support/invariants.h"

// What is under water is swum to from the entrance.
static void check_reach(const World *world, const PlaceState *place)
{
    const PlaceSettings *settings = place_settings(world, place);
    const Vec2 start = flat(position_of(world, first_player(world)));
    if (settings->site == SITE_CRAG || settings->site == SITE_ISLET) {
        CHECK(!can_walk_to(world, start, place->centre, 0.4f, 3), "seed %u: %s needs no gift",
              (unsigned)world->seed, settings->title);
        return;
    }
    const Entity seal = place_part(world, place, FEATURE_SEAL);
    const bool is_sealed = seal.id && !HAS(world, Mind, seal);
    for (const Entity *part = place->parts; part < place->parts + MOST_PLACE_PARTS && part->id;
         part++) {
        const vec3s foot = position_of(world, *part);
        const FeatureRole role = GET(world, Feature, *part)->role;
        const bool is_shut_in = is_sealed && (role == FEATURE_GOAL || role == FEATURE_REWARD);
        const bool is_sunk = foot.y < world->terrain->water_level - 0.3f;
        const float within = is_shut_in ? 2 : kind_of(world, *part)->radius + 2;
        CHECK(can_walk_to(world, start, is_sunk ? place->entrance : flat(foot), 0.4f, within) !=
                  is_shut_in,
              "seed %u: the %s of %s at %g %g is %s reach", (unsigned)world->seed,
              config_name(world->config, GET(world, Body, *part)->kind),
              config_name(world->config, place->section), (double)foot.x, (double)foot.z,
              is_shut_in ? "within" : "out of");
    }
}

// Of the ground that can be walked to, the share that is further than that from any place, the
// beacon and the start.
static float share_beyond(const World *world, float gap)
{
    const NavMap *map = nav_map(world->nav, (BodyClass){.span = 1});
    const Vec2 start = flat(position_of(world, first_player(world)));
    const Area squares = {{0, 0}, {world->terrain->width / 4 - 1, world->terrain->depth / 4 - 1}};
    int all = 0;
    int far = 0;
    AREA_EACH (at, squares) {
        const Cell cell = {4 * at.x, 4 * at.z};
        if (nav_region(map, cell) != nav_region(map, cell_at(start)))
            continue;
        float least = min_float(
            vec2_distance(cell_centre(cell), start),
            vec2_distance(cell_centre(cell), flat(position_of(world, world->progress.beacon))));
        ARRAY_EACH (const PlaceState, place, world->places)
            least = min_float(least, vec2_distance(cell_centre(cell), place->centre));
        all++;
        far += least > gap;
    }
    return (float)far / (float)all;
}

static void check_arenas(const World *world)
{
    for (int i = 0; i < RUINS; i++) {
        const Ruin *ruin = &world->ruins[i];
        const PlaceState *place = place_near(world, ruin->place, 0);
        CHECK(place && is_alive(world, ruin->keeper), "seed %u has no ruin %d",
              (unsigned)world->seed, i + 1);
        const PlaceSettings *settings = place_settings(world, place);
        CHECK(name_equal(settings->keeper,
                         config_name(world->config, GET(world, Body, ruin->keeper)->kind)),
              "seed %u: keeper %d has only a plain ruin", (unsigned)world->seed, i + 1);
        for (int eighth = 0; eighth < DIRECTIONS; eighth++)
            CHECK(can_walk_to(world,
                              vec2_along(ruin->place,
                                         vec2_unit(vec2_sub(place->entrance, ruin->place)), 13),
                              vec2_along(ruin->place, yaw_direction(45 * (float)eighth), 13), 1.35f,
                              3),
                  "seed %u: a keeper cannot cross %s", (unsigned)world->seed, settings->title);
    }
}

TEST(an_island_has_every_kind_of_place_within_reach_and_no_long_gap)
{
    uint64_t last_plan = 0;
    for (int seed = 1; seed <= soak(2, 100); seed++) {
        Rig rig = rig_start((RigDesc){.map = "island", .seed = (uint64_t)seed});
        const World *world = rig.world;
        KindSet present = {0};
        uint64_t plan = 0;
        ARRAY_EACH (const PlaceState, place, world->places) {
            kind_set_add(&present, place->section);
            plan = hash_bytes(plan, &place->centre, sizeof place->centre);
            check_reach(world, place);
        }
        for (int section = 0; section < world->config->sections.count; section++)
            CHECK(!config_is_concrete(world->config, section, 1 << ROLE_PLACE) ||
                      kind_set_has(&present, section) ||
                      config_section(world->config, section)->values.place.count == 0,
                  "seed %d has no %s", seed, config_name(world->config, section));
        CHECK(world->places.count >= 22 && world->places.count <= 34, "seed %d has %d places", seed,
              world->places.count);
        CHECK(share_beyond(world, 60) < 0.03f, "seed %d: %g of the land is empty", seed,
              (double)share_beyond(world, 60));
        assert_true(plan != last_plan && ROW_COUNT(world, Falling) == 0);
        last_plan = plan;
        check_arenas(world);
        check_bodies(world);
        rig_stop(&rig);
    }
}

TEST(the_smallest_island_has_three_ruins_and_one_is_for_a_players_own_keeper)
{
    for (int seed = 1; seed <= soak(2, 100); seed++) {
        Rig rig = rig_start(
            (RigDesc){.map = "island",
                      .seed = (uint64_t)seed,
                      .config = "[world]\nsize = 128\n[tide_keeper]\nruin = 0\n"
                                "[my_keeper]\nextends = golem\nruin = 2\nguards = pig 2\n"});
        const World *world = rig.world;
        for (int i = 0; i < RUINS; i++)
            CHECK(is_alive(world, world->ruins[i].keeper) &&
                      can_walk_to(world, place_of(&rig, "player"), world->ruins[i].place, 0.4f, 6),
                  "seed %d has no ruin %d in reach", seed, i + 1);
        assert_int_equal(GET(world, Body, world->ruins[1].keeper)->kind,
                         config_find(world->config, "my_keeper"));
        assert_true(is_alive(world, world->progress.beacon));
        rig_stop(&rig);
    }
}
