// What is left undrawn for being behind a hill.
#include "runner/test.h"
#include "support/views.h"

static bool ground_is_between(const Terrain *terrain, vec3s eye, vec3s point)
{
    const int steps = (int)(2 * glms_vec3_distance(eye, point));
    for (int i = 1; i < steps; i++) {
        const vec3s along = glms_vec3_lerp(eye, point, (float)i / (float)steps);
        if (along.y < terrain_base_height(terrain, flat(along)))
            return true;
    }
    return false;
}

TEST(hills_hide_much_of_an_island_and_nothing_that_can_be_seen)
{
    Rig rig = rig_start((RigDesc){.map = "island", .seed = 7});
    const Terrain *terrain = rig.world->terrain;
    Random random = random_stream(1, 0);
    Skyline skyline = {0};
    int asked = 0;
    int hidden = 0;
    for (int place = 0; place < soak(20, 2000); place++) {
        const Vec2 at = {random_between(&random, 130, 380), random_between(&random, 130, 380)};
        const vec3s eye = at_height(at, terrain_base_height(terrain, at) + 1.6f);
        skyline_trace(&skyline, terrain, eye, random_between(&random, -720, 720), 180);
        for (int i = 0; i < 100; i++, asked++) {
            const Vec2 way = yaw_direction(random_between(&random, 0, 360));
            const Vec2 foot = vec2_along(at, way, random_between(&random, 1, 120));
            const float radius = random_between(&random, 0.3f, 5);
            const vec3s top = at_height(foot, terrain_base_height(terrain, foot) + 2);
            if (!skyline_hides(&skyline, top, radius))
                continue;
            hidden++;
            for (int side = -1; side <= 1; side++)
                CHECK(
                    ground_is_between(
                        terrain, eye,
                        at_height(vec2_along(foot, vec2_right(way), radius * (float)side), top.y)),
                    "place %d, number %d", place, i);
        }
    }
    CHECK(hidden > asked / 5, "%d of %d", hidden, asked);
    rig_stop(&rig);
}
