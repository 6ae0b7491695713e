// How the weather is drawn.
#include "render/sky/daylight.h"
#include "render/sky/rain.h"
#include "runner/test.h"
#include "support/views.h"

TEST(fog_closes_in_gradually_and_the_sky_agrees_with_it)
{
    Rig rig = rig_start((RigDesc){0});
    float last = 500;
    run(&rig, "weather fog");
    for (int tick = 0; tick < ticks_in(WEATHER_FADE_TIME); tick++) {
        run(&rig, "step");
        const View view = view_of(&rig);
        const float distance = daylight_haze_distance(&view, 500);
        CHECK(distance < last + 0.01f && distance > 0.95f * last, "from %g to %g", (double)last,
              (double)distance);
        last = distance;
    }
    const View view = view_of(&rig);
    const Daylight light = daylight_of(&view);
    assert_true(last < 40);
    CHECK_NEAR(glms_vec4_distance(light.zenith, light.horizon), 0, 0.001);
    CHECK_NEAR(glms_vec4_distance(light.sunward_horizon, light.horizon), 0, 0.001);
    rig_stop(&rig);
}

TEST(rain_falls_only_in_wet_weather_and_never_under_a_roof)
{
    Rig rig = rig_start((RigDesc){0});
    Triangles rain = {0};
    View view = view_of(&rig);
    rain_add(&rain, &view, 2000, rgba(0, 0));
    assert_int_equal(rain.count, 0);
    run(&rig,
        "tp 64.5 64.5\nfill wall 61 61 67 67 hollow\nfill roof 61 61 67 67\nweather storm\nwait 9");
    view = view_of(&rig);
    rain_add(&rain, &view, 2000, rgba(0, 0));
    assert_true(rain.count > 300);
    ARRAY_EACH (const Vertex, vertex, rain)
        assert_false(vec2_distance(flat(vertex->position), flat(view.eye)) < 3 &&
                     vertex->position.y < view.eye.y);
    ARRAY_FREE(rain);
    rig_stop(&rig);
}

TEST(lightning_never_strobes)
{
    Rig rig = rig_start((RigDesc){0});
    int flashes = 0;
    Tick last_rise = NEVER;
    float last = 0;
    run(&rig, "weather storm");
    for (int tick = 0; tick < 60 * TICK_RATE; tick++) {
        world_step(rig.world);
        const float flash = view_of(&rig).flash;
        if (flash > last) {
            assert_true(last_rise == rig.world->tick - 1 ||
                        seconds_since(rig.world, last_rise) > 3);
            flashes += last == 0;
            last_rise = rig.world->tick;
        }
        last = flash;
    }
    assert_in_range(flashes, 3, 7);
    rig_stop(&rig);
}
