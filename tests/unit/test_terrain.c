#include <string.h>

#include "runner/test.h"
#include "support/maps.h"
#include "terrain/island.h"
#include "terrain/map_file.h"
#include "terrain/noise.h"

static uint64_t flags_hash(const Terrain *terrain)
{
    return hash_bytes(0, terrain->flags, (size_t)terrain->width * (size_t)terrain->depth);
}

TEST(a_malformed_map_names_its_line)
{
    static const char *const cases[][2] = {
        {"", "m:1:"},
        {"type octile\nheight 2\nwidth 2\nmap\n..\n.\n", "m:6: the row has 1 cells"},
        {"type octile\nheight 2\nwidth 2\nmap\n..\n.x\n", "m:6: column 2"},
        {"type octile\nheight 2\nwidth 2\nmap\n..\n", "ends after 1 rows"},
        {"type octile\nheight 1\nwidth 2\nmap\n..\n..\n", "m:6: there are more rows"},
        {"type octile\nheight 5000\nwidth 2\nmap\n",
         "m:2: height: 5000 is out of range; the range is 1 to 4096"},
        {"type octile\nwidth 2\nmap\n..\n", "m:3:"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *text = string_clone(cases[i][0]);
        Error error;
        assert_null(map_file_parse(text, "m", &error));
        CHECK(strstr(error.message, cases[i][1]), "%s", error.message);
        free(text);
    }
}

TEST(the_player_starts_in_the_open_cell_nearest_the_centre)
{
    Rig rig = rig_start((RigDesc){.rows = "..@@@\n@WTO@\n@@@G@\n@@@@@\nS@@@@\n"});
    run(&rig, "expect player.x == 3.5\nexpect player.z == 2.5\nexpect player.y == 0");
    rig_stop(&rig);
}

TEST(no_ray_slips_between_walls_that_touch_at_a_corner)
{
    Rig rig = rig_start((RigDesc){.rows = "....\n..@.\n.@..\n....\n"});
    for (int i = -50; i <= 50; i++) {
        const float skew = (float)i * 0.001f;
        assert_false(ray_is_clear(rig.world->terrain, VEC3(1.5f + skew, 1, 1.5f),
                                  VEC3(2.5f - skew, 1, 2.5f)));
        assert_false(
            ray_is_clear(rig.world->terrain, VEC3(2.5f, 1, 2.5f + skew), VEC3(1.5f, 1, 1.5f)));
    }
    assert_true(ray_is_clear(rig.world->terrain, VEC3(1.5f, 3.1f, 1.5f), VEC3(2.5f, 3.1f, 2.5f)));
    rig_stop(&rig);
}

TEST(a_ray_stops_where_small_steps_first_go_underground)
{
    enum { STEPS = 2000 };
    Terrain *terrain = island_generate((IslandDesc){.seed = 4, .size = 128});
    Random random = {4};
    int hits = 0;
    for (int i = 0; i < 300; i++) {
        vec3s ends[2];
        for (int end = 0; end < 2; end++) {
            const float x = random_between(&random, 20, 108);
            const Vec2 point = {x, random_between(&random, 20, 108)};
            ends[end] = at_height(point, terrain_height(terrain, point) + 1.5f);
        }
        const RayHit hit = ray_cast(terrain, ends[0], ends[1]);
        const vec3s stop = glms_vec3_lerp(ends[0], ends[1], hit.share);
        if (hit.surface != SURFACE_NONE)
            CHECK_NEAR(stop.y, terrain_height(terrain, flat(stop)), 0.01);
        for (int step = 0; step < STEPS; step++) {
            const vec3s point = glms_vec3_lerp(ends[0], stop, (float)step / STEPS);
            assert_true(point.y > terrain_height(terrain, flat(point)) - 0.01f);
        }
        hits += hit.surface != SURFACE_NONE;
    }
    assert_in_range(hits, 30, 270);
    terrain_free(terrain);
}

TEST(solids_leave_no_trace_in_whatever_order_they_go)
{
    enum { SOLIDS = 40 };
    Terrain *terrain = terrain_new(8, 8);
    const uint64_t empty = flags_hash(terrain);
    Random random = {5};
    Solid solids[SOLIDS];
    for (int i = 0; i < SOLIDS; i++) {
        const float x = random_between(&random, 0, 8);
        solids[i] =
            (Solid){{x, random_between(&random, 0, 8)}, 0.9f, 1, (uint32_t)(1 + i * 7 % SOLIDS), 0};
        terrain_add_solid(terrain, solids[i]);
    }
    assert_true(flags_hash(terrain) != empty);
    for (int i = 0; i < SOLIDS; i++)
        terrain_remove_solid(terrain, solids[i * 11 % SOLIDS]);
    assert_true(flags_hash(terrain) == empty);
    terrain_free(terrain);
}

TEST(a_strip_of_noise_has_the_bits_of_its_points)
{
    Random random = {9};
    for (int i = 0; i < 500; i++) {
        const uint64_t seed = random_next(&random);
        const Vec2 first = {(float)random_below(&random, 2 * MAX_WORLD_SIZE) / 2,
                            (float)random_below(&random, 2 * MAX_WORLD_SIZE) / 2};
        const float size = random_between(&random, 2, i % 2 ? 60 : 1300);
        const int octaves = 1 + random_below(&random, 4);
        float strip[NOISE_STRIP];
        float points[NOISE_STRIP];
        noise_strip(seed, first, size, octaves, strip);
        for (int x = 0; x < NOISE_STRIP; x++)
            points[x] = noise_at(seed, (Vec2){first.x + (float)x, first.z}, size, octaves);
        assert_memory_equal(strip, points, sizeof strip);
    }
}

// Players share seeds, so the ground that one gives must never change by accident.
TEST(a_seed_gives_its_pinned_ground_on_any_number_of_threads)
{
    static const struct {
        int size;
        uint64_t hash;
    } islands[] = {{128, 0xf36a29f4e8025611U}, {333, 0x282c9fcf639ad974U}};
    for (int i = 0; i < COUNT_OF(islands); i++)
        for (int threads = 1; threads <= 3; threads += 2) {
            const size_t size = (size_t)islands[i].size;
            Terrain *terrain =
                island_generate((IslandDesc){.seed = 7, .size = (int)size, .threads = threads});
            const uint64_t hash = hash_bytes(flags_hash(terrain), terrain->heights,
                                             sizeof(float) * (size + 1) * (size + 1));
            assert_int_equal(hash_bytes(hash, terrain->biomes, size * size), islands[i].hash);
            terrain_free(terrain);
        }
}
