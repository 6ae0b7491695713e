// The view behind the title.
#include "app/window/orbit.h"
#include "runner/test.h"
#include "support/views.h"

TEST(the_titles_camera_keeps_clear_of_a_trunk)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "tp 64 64\nlook 0\nspawn tree at 65 67");
    const Entity player = view_of(&rig).player;
    const float yaw = orbit_title_yaw(rig.world, player);
    for (int second = 0; second < 90; second++) {
        const Camera camera = orbit_title_camera(rig.world, player, yaw, (float)second);
        assert_true(vec2_distance(flat(camera.eye), (Vec2){65, 67}) > 3);
    }
    rig_stop(&rig);
}
