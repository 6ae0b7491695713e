// The meshes of buildings and the light in them, which need no window.
#include "render/house/merge.h"
#include "render/house/patch.h"
#include "render/house/piece_mesh.h"
#include "runner/test.h"
#include "support/houses.h"
#include "terrain/ray.h"
#include <cglm/ray.h>

// Two storeys in an L, with a porch. It lies across four patches.
static const char hall[] =
    "fill floor 20 20 28 25\nspawn door at 24.5 25.5\nspawn window at 22.5 25.5\n"
    "fill stone_wall 20 20 28 25 hollow\nspawn stairs at 22.5 21.5 facing 90\n"
    "fill floor 20 20 28 25 level 1\nfill plaster_wall 20 20 28 25 hollow level 1\n"
    "fill shingle_roof 20 20 28 25 level 1\nfill wall 24 16 28 20 hollow\nfill roof 24 16 28 19\n"
    "spawn post at 20.5 28.5\nspawn post at 24.5 28.5\nfill roof 20 26 24 28\n";

static Quads quads_of(const World *world, Detail detail)
{
    const KindSet meshed = kinds_with_meshes(world->config);
    const Area patches = {{2, 2}, {3, 3}};
    Quads all = {0};
    AREA_EACH (at, patches) {
        Patch patch = {.first = {at.x * PATCH_SIZE, at.z * PATCH_SIZE}};
        Quads own = {0};
        patch_survey(&patch, world, &meshed);
        patch_add_quads(&patch, world, detail, &own);
        ARRAY_EACH (const Quad, quad, own)
            ARRAY_PUSH(all, *quad);
        ARRAY_FREE(own);
        patch_free(&patch);
    }
    return all;
}

// To the nearest face that is turned towards it; infinite if there is none.
static float distance_seen(const Quads *quads, vec3s from, vec3s way)
{
    float nearest = INFINITY;
    ARRAY_EACH (Quad, quad, *quads) {
        Vertex *corners = quad->corners;
        for (int i = 1; i + 1 < quad_corner_count(quad); i++) {
            float distance;
            if (glms_vec3_dot(vertex_normal(corners), way) < 0 &&
                glm_ray_triangle(from.raw, way.raw, corners[0].position.raw,
                                 corners[i].position.raw, corners[i + 1].position.raw, &distance))
                nearest = min_float(nearest, distance);
        }
    }
    return nearest;
}

// Trim stands a little proud, so a ray that grazes an edge can meet one and not the other.
TEST(what_is_seen_of_a_house_is_what_stops_a_ray_at_every_detail)
{
    enum { RAYS = 300 };
    const float range = 16;
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "%swait 3\nexpect count.roof == 89", hall);
    int finer_count = INT32_MAX;
    for (Detail detail = DETAIL_NEAR; detail < DETAIL_COUNT; detail++) {
        Quads quads = quads_of(rig.world, detail);
        Random random = random_stream(1, detail);
        int met = 0;
        int unlike = 0;
        for (int i = 0; i < RAYS; i++) {
            const vec3s goal = VEC3(random_between(&random, 20, 29), random_between(&random, 1, 8),
                                    random_between(&random, 17, 28));
            const vec3s from = at_height(
                vec2_along((Vec2){24, 23}, yaw_direction(random_between(&random, 0, 360)), 11),
                random_between(&random, 1.5f, 10));
            const vec3s way = glms_vec3_normalize(glms_vec3_sub(goal, from));
            const RayHit hit = ray_cast(rig.world->terrain, from,
                                        glms_vec3_add(from, glms_vec3_scale(way, range)));
            const float felt = hit.share * range;
            met += hit.surface == SURFACE_BLOCK;
            unlike += fabsf(min_float(distance_seen(&quads, from, way),
                                      felt + (float)(hit.surface == SURFACE_BLOCK)) -
                            felt) > 0.5f;
        }
        CHECK(met > RAYS / 2 && unlike < RAYS / 20, "at detail %d, %d met and %d differ",
              (int)detail, met, unlike);
        assert_true(quads.count < finer_count / 2);
        finer_count = quads.count;
        ARRAY_FREE(quads);
    }
    rig_stop(&rig);
}

// The lowest and the highest that is drawn of the tops of walls, above what collides.
static Interval crest_of(const Rig *rig, Detail detail)
{
    const Area cells = {{17, 17}, {30, 30}};
    Quads quads = quads_of(rig->world, detail);
    Interval crest = {INFINITY, -INFINITY};
    AREA_EACH (cell, cells) {
        const Entity wall = piece_at(rig->world, cell, CELL_SLOT_STANDING);
        if (!wall.id || !is_walling(kind_of(rig->world, wall)))
            continue;
        const Vec2 point = vec2_add(cell_centre(cell), (Vec2){0.07f, 0.11f});
        const vec3s from = at_height(point, form_of(rig->world, wall)->head + 2);
        const float above = 2 - distance_seen(&quads, from, VEC3(0, -1, 0));
        crest = (Interval){min_float(crest.low, above), max_float(crest.high, above)};
    }
    ARRAY_FREE(quads);
    return crest;
}

TEST(only_a_places_walls_have_a_broken_crest_and_it_keeps_near_what_collides)
{
    Rig own = rig_start((RigDesc){0});
    Rig ancient = rig_start((RigDesc){0});
    run(&own, "fill stone_wall 20 20 28 25 hollow");
    run(&ancient, "places add sentinel_maze at 30 30");
    for (Detail detail = DETAIL_NEAR; detail < DETAIL_COUNT; detail++) {
        const Interval neat = crest_of(&own, detail);
        const Interval broken = crest_of(&ancient, detail);
        CHECK_NEAR(neat.low, 0, 0.01);
        CHECK_NEAR(neat.high, 0, 0.01);
        CHECK(broken.high - broken.low > 0.7f && broken.low > -0.8f && broken.high < 1,
              "at detail %d, it is from %g to %g", (int)detail, (double)broken.low,
              (double)broken.high);
    }
    rig_stop(&own);
    rig_stop(&ancient);
}

static float area_of(const Vertex corners[4])
{
    const Polygon outline = polygon_quad(corners[0].position, corners[1].position,
                                         corners[2].position, corners[3].position);
    return polygon_area(&outline).y;
}

static Vertex tile_corner(Cell cell, int x, int z, uint8_t red)
{
    return (Vertex){
        VEC3((float)(cell.x + x), 0, (float)(cell.z + z)), {red, 0, 0, 0}, {0, INT8_MAX, 0}, 0};
}

// Each tile is whole, in halves, one half or missing, and one of two colours.
TEST(merging_faces_keeps_the_area_of_each_colour)
{
    const Area field = {{0, 0}, {7, 7}};
    for (int seed = 0; seed < soak(20, 2000); seed++) {
        Random random = random_stream((uint64_t)seed, 0);
        Quads quads = {0};
        float areas[2] = {0};
        AREA_EACH (cell, field) {
            const int colour = random_below(&random, 8) == 0;
            const int cut = random_below(&random, 12);
            const uint8_t red = colour ? 200 : 100;
            const Vertex a = tile_corner(cell, 0, 0, red);
            const Vertex b = tile_corner(cell, 0, 1, red);
            const Vertex c = tile_corner(cell, 1, 1, red);
            const Vertex d = tile_corner(cell, 1, 0, red);
            if (cut > 2)
                ARRAY_PUSH(quads, (Quad){{a, b, c, d}});
            if (cut < 2)
                ARRAY_PUSH(quads, (Quad){{a, b, c, c}});
            if (cut == 0)
                ARRAY_PUSH(quads, (Quad){{a, c, d, d}});
            areas[colour] += cut == 1 ? 0.5f : (float)(cut != 2);
        }
        const int before = quads.count;
        quads_merge(&quads, (Tolerance){16, 0});
        assert_true(quads.count < 3 * before / 4);
        ARRAY_EACH (Quad, quad, quads)
            areas[quad->corners[0].colour.red == 200] -= area_of(quad->corners);
        CHECK_NEAR(areas[0], 0, 1e-3);
        CHECK_NEAR(areas[1], 0, 1e-3);
        ARRAY_FREE(quads);
    }
}

static Lighting light_at(const Rig *rig, float x, float z)
{
    LightMap map = {0};
    light_map_make(&map, rig->world, (Cell){16, 16});
    const Lighting lighting = light_map_sample(&map, 0, VEC3(x, 1, z), GLMS_VEC3_ZERO);
    light_map_free(&map);
    return lighting;
}

TEST(a_room_has_only_the_light_of_its_windows_and_flames)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "spawn door at 19.5 22.5 as d\nfill wall 16 16 22 22 hollow");
    assert_true(light_at(&rig, 19, 19).shelter == 0);
    run(&rig, "fill roof 16 16 22 22");
    assert_true(light_at(&rig, 19, 19).shelter == 1 && light_at(&rig, 19, 19).lamplight == 0);
    run(&rig, "spawn wall_torch at 21.5 19.5 facing 270");
    assert_true(light_at(&rig, 21, 19).lamplight > light_at(&rig, 18, 19).lamplight);
    assert_true(light_at(&rig, 18, 19).lamplight > 0 && light_at(&rig, 23, 19).lamplight == 0);
    run(&rig, "tp 19.5 24.5\nlook at d\ntap use\nwait 0.1\nexpect d.open == true");
    assert_true(light_at(&rig, 19.5f, 22).shelter < light_at(&rig, 19.5f, 18).shelter);
    assert_true(light_at(&rig, 19.5f, 18).shelter < 1 && light_at(&rig, 19.5f, 23).lamplight > 0);
    rig_stop(&rig);
}

TEST(a_mods_wall_is_meshed_unless_it_has_a_model_of_its_own)
{
    Rig rig = rig_start((RigDesc){
        .config = "[red]\nextends = wall\ntint = ff8080\n[hedge]\nextends = wall\nmodel = bush\n"});
    const Config *config = rig.world->config;
    const KindSet meshed = kinds_with_meshes(config);
    assert_true(kind_set_has(&meshed, config_find(config, "red")));
    assert_false(kind_set_has(&meshed, config_find(config, "hedge")));
    assert_false(kind_set_has(&meshed, config_find(config, "table")));
    rig_stop(&rig);
}
