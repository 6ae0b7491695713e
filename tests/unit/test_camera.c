// What moves the eye, and that it can all be switched off.
#include "runner/test.h"
#include "sim/query/anatomy.h"
#include "support/views.h"

TEST(with_no_view_bob_the_camera_neither_bobs_nor_shakes)
{
    for (int bob = 0; bob <= 1; bob++) {
        Rig rig = rig_start((RigDesc){0});
        View view = {0};
        float most_lift = 0;
        float most_roll = 0;
        run(&rig,
            "set video.view_bob %d\ngod on\nspawn golem ahead 3\npress turn_left\npress forward",
            bob);
        for (int tick = 0; tick < 4 * TICK_RATE; tick++) {
            world_step(rig.world);
            view_follow(&view, &rig);
            most_lift = max_float(most_lift,
                                  fabsf(view.eye.y - eye_of(rig.world, first_player(rig.world)).y));
            most_roll = max_float(most_roll, fabsf(view.camera.col[0].y));
        }
        assert_int_equal(most_lift > 0, bob);
        assert_int_equal(most_roll > 0, bob);
        rig_stop(&rig);
    }
}

TEST(with_no_view_bob_a_fight_neither_moves_the_eye_nor_zooms)
{
    static const char *const acts[] = {"press left\ntap dodge", "spawn golem ahead 2.5\ntap heavy",
                                       "give bow\ngive arrow\nhold bow\npress attack",
                                       "give root_staff\nhold root_staff\nlook 0 -30\ntap attack"};
    for (int i = 0; i < 2 * COUNT_OF(acts); i++) {
        Rig rig = rig_start((RigDesc){0});
        const Entity player = first_player(rig.world);
        View view = {0};
        bool moved = false;
        run(&rig, "set video.view_bob %d\n%s", i % 2, acts[i / 2]);
        for (int tick = 0; tick < TICK_RATE; tick++) {
            world_step(rig.world);
            view_follow(&view, &rig);
            moved |=
                view.eye.y != eye_of(rig.world, player).y || view.camera.col[0].y != 0 ||
                fabsf(view.camera.col[2].y + sine(GET(rig.world, Player, player)->pitch)) > 1e-5f ||
                view.field_of_view != config_video(rig.world->config)->field_of_view;
        }
        CHECK(moved == i % 2, "%s", acts[i / 2]);
        rig_stop(&rig);
    }
}

TEST(a_small_golem_does_not_shake_the_camera)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "spawn bound_golem ahead 9 as g with owner=player\norder g follow");
    const Vec2 start = place_of(&rig, "g");
    for (int tick = 0; tick < 4 * TICK_RATE; tick++) {
        run(&rig, "step");
        CHECK_NEAR(view_of(&rig).camera.col[0].y, 0, 1e-6);
    }
    assert_true(vec2_distance(start, place_of(&rig, "g")) > 3);
    rig_stop(&rig);
}
