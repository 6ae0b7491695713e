// The viewer's own hands.
#include "render/hands/gesture.h"
#include "render/hands/stance.h"
#include "runner/test.h"
#include "support/models.h"
#include "support/views.h"

typedef struct Viewer {
    Rig rig;
    View view;
    HandMotion carriage;
} Viewer;

static Viewer viewer_start(const char *config)
{
    Viewer viewer = {.rig = rig_start((RigDesc){.config = config})};
    viewer.view = view_of(&viewer.rig);
    hand_motion_update(&viewer.carriage, &viewer.view);
    return viewer;
}

// As they are after that many more ticks, each with its frame.
static Hands hands_after(Viewer *viewer, int ticks, Hold hold)
{
    for (int i = 0; i < ticks; i++) {
        run(&viewer->rig, "step");
        view_follow(&viewer->view, &viewer->rig);
        hand_motion_update(&viewer->carriage, &viewer->view);
    }
    const KindId shown = viewer->carriage.shown;
    const Kind *kind = shown >= 0 ? config_kind(viewer->rig.world->config, shown) : NULL;
    return stance_of(&viewer->carriage, &viewer->view, (Held){.hold = hold, .kind = kind});
}

static float apart(Hand a, Hand b)
{
    return glms_vec3_distance(VEC3(a.x, a.y, a.z), VEC3(b.x, b.y, b.z)) +
           glm_rad(fabsf(a.pitch - b.pitch) + fabsf(a.yaw - b.yaw) + fabsf(a.roll - b.roll));
}

TEST(hands_keep_quite_still_without_view_bob)
{
    for (int bob = 0; bob <= 1; bob++) {
        Viewer viewer = viewer_start(bob ? "[video]\nview_bob = 1\n" : "[video]\nview_bob = 0\n");
        const Hand at_rest = hands_after(&viewer, 1, HOLD_HANDLE).main;
        float furthest = 0;
        run(&viewer.rig, "press forward\npress run");
        for (int tick = 0; tick < 60; tick++) {
            run(&viewer.rig, "look %d %d%s", 3 * tick, tick % 20, tick == 30 ? "; tap jump" : "");
            furthest =
                max_float(furthest, apart(hands_after(&viewer, 1, HOLD_HANDLE).main, at_rest));
        }
        assert_true(bob ? furthest > 0.05f : furthest == 0);
        rig_stop(&viewer.rig);
    }
}

TEST(a_swimmer_stows_a_tool_but_for_a_blow_and_keeps_a_torch_up)
{
    Viewer viewer = viewer_start(NULL);
    World *world = viewer.rig.world;
    run(&viewer.rig, "give axe\nhold axe");
    Machine *machine = GET(world, Machine, viewer.view.player);
    machine->state = STATE_SWIM;
    assert_int_equal(held_by(&viewer.view, viewer.view.player), NO_SECTION);
    GET(world, Player, viewer.view.player)->action.state = STATE_ATTACK_1;
    assert_string_equal(config_name(world->config, held_by(&viewer.view, viewer.view.player)),
                        "axe");
    rig_stop(&viewer.rig);
    viewer = viewer_start(NULL);
    run(&viewer.rig, "give torch\nhold torch");
    GET(viewer.rig.world, Machine, viewer.view.player)->state = STATE_SWIM;
    assert_int_not_equal(held_by(&viewer.view, viewer.view.player), NO_SECTION);
    rig_stop(&viewer.rig);
}

TEST(one_item_is_lowered_before_the_next_is_raised)
{
    Viewer viewer = viewer_start(NULL);
    const Hand at_rest = hands_after(&viewer, 1, HOLD_HANDLE).main;
    const KindId first = viewer.carriage.shown;
    run(&viewer.rig, "give axe\nhold axe");
    assert_true(hands_after(&viewer, 5, HOLD_HANDLE).main.y < at_rest.y - 0.2f);
    assert_int_equal(viewer.carriage.shown, first);
    assert_true(hands_after(&viewer, 3, HOLD_HANDLE).main.y < at_rest.y - 0.3f);
    assert_string_equal(config_name(viewer.rig.world->config, viewer.carriage.shown), "axe");
    CHECK_NEAR(hands_after(&viewer, 15, HOLD_HANDLE).main.y, at_rest.y, 0.01);
    rig_stop(&viewer.rig);
}

TEST(a_swing_stops_at_what_it_hits_and_follows_through_the_air)
{
    float lowest[2] = {0};
    for (int hits = 0; hits <= 1; hits++) {
        Viewer viewer = viewer_start("[video]\nview_bob = 0\n");
        run(&viewer.rig, hits ? "spawn rock ahead 2\nlook at rock\ntap attack" : "tap attack");
        for (int tick = 0; tick < 30; tick++)
            lowest[hits] = min_float(lowest[hits], hands_after(&viewer, 1, HOLD_HANDLE).main.pitch);
        rig_stop(&viewer.rig);
    }
    CHECK(lowest[1] < -40 && lowest[0] < lowest[1] - 8, "%g and %g", (double)lowest[0],
          (double)lowest[1]);
}

TEST(a_second_hand_comes_to_a_guard_a_heavy_blow_and_a_string)
{
    Viewer viewer = viewer_start(NULL);
    assert_true(hands_after(&viewer, 1, HOLD_HANDLE).support == 0);
    run(&viewer.rig, "press block");
    assert_true(hands_after(&viewer, 12, HOLD_HANDLE).support == 1);
    run(&viewer.rig, "release block");
    assert_true(hands_after(&viewer, 20, HOLD_HANDLE).support == 0);
    run(&viewer.rig, "tap heavy");
    assert_true(hands_after(&viewer, 25, HOLD_HANDLE).support == 1);
    run(&viewer.rig, "step 90\ngive bow\ngive arrow\nhold bow");
    assert_true(hands_after(&viewer, 20, HOLD_BOW).support == 0);
    run(&viewer.rig, "press attack");
    assert_true(hands_after(&viewer, 30, HOLD_BOW).support == 1);
    rig_stop(&viewer.rig);
}

TEST(the_last_berry_is_seen_to_be_eaten_and_a_companion_to_be_petted)
{
    Viewer viewer = viewer_start(NULL);
    const Entity player = viewer.view.player;
    GET(viewer.rig.world, Player, player)->hunger = 50;
    run(&viewer.rig, "give berry\nhold berry");
    const Hand at_rest = hands_after(&viewer, 30, HOLD_PALM).main;
    run(&viewer.rig, "tap use");
    const Hands eating = hands_after(&viewer, 22, HOLD_PALM);
    run(&viewer.rig, "expect player.inventory.berry == 0");
    assert_string_equal(config_name(viewer.rig.world->config, viewer.carriage.shown), "berry");
    assert_true(eating.main.z > at_rest.z + 0.2f && eating.left < 1);
    hands_after(&viewer, 50, HOLD_PALM);
    assert_int_equal(viewer.carriage.shown, NO_SECTION);
    run(&viewer.rig, "spawn pig ahead 1.6 as p with owner=player\nlook at p\ntap use");
    assert_true(hands_after(&viewer, 30, HOLD_NOTHING).main.open > 0.8f);
    assert_int_equal(gesture_of(&viewer.view, player).id, GESTURE_PET);
    rig_stop(&viewer.rig);
}

TEST(a_handle_is_measured_where_it_is_gripped)
{
    static const char text[] = "paint a ffffff\nlimb a 8  0 0 0 0.01 0.01  0 1 0 0.05 0.05\n"
                               "mount grip 0 0.5 0 1 0 0\nnear blob a 1 0 1 0 1 0.2 1\n";
    Rig rig = rig_start((RigDesc){0});
    char *path = rig_write(&rig, "club.model", text, (int)sizeof text - 1);
    Model model;
    assert_true(model_at(path, &model, &(Report){0}));
    CHECK_NEAR(model.girth, 0.03, 0.001);
    ARRAY_EACH (const Vertex, vertex, model.triangles[DETAIL_MIDDLE])
        assert_true(fabsf(vertex->position.x) < 0.1f);
    model_free(&model);
    free(path);
    rig_stop(&rig);
}
