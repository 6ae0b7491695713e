// What stands in for distant models, and what is left out for being behind them.
#include "render/impostor/horizon.h"
#include "render/impostor/shared_pose.h"
#include "runner/test.h"
#include "support/models.h"
#include "support/views.h"

static void paint(Billboard *billboard, const Model *model, SharedPose shared, Viewpoint viewpoint)
{
    Pose pose;
    shared_pose_expand(shared, model, &pose);
    billboard_paint(billboard, &pose, viewpoint);
}

static int count_texels(const Billboard *billboard, int least_alpha)
{
    int count = 0;
    ARRAY_EACH (const Colour, texel, billboard->texels)
        count += texel->alpha >= least_alpha;
    return count;
}

TEST(a_billboard_covers_as_much_at_every_size_so_that_none_pops)
{
    static const char *const names[] = {"golem", "deer", "ashling", "pine"};
    Billboard billboard = {0};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Model model = model_named(names[i]);
        float larger = 0;
        for (int texels = 96; texels >= 12; texels /= 2) {
            const float texel = model.extent / (float)texels;
            paint(&billboard, &model, (SharedPose){0}, (Viewpoint){.yaw = 60, .texel = texel});
            const float area = (float)count_texels(&billboard, 1) * square(texel);
            CHECK(larger == 0 ? area > 0 : fabsf(area - larger) < 0.125f * larger,
                  "%s at %d: %g against %g", names[i], texels, (double)area, (double)larger);
            larger = area;
        }
        model_free(&model);
    }
    billboard_free(&billboard);
}

TEST(a_billboard_faces_the_way_that_it_is_asked_and_keeps_its_glow)
{
    Model deer = model_named("deer");
    Model golem = model_named("golem");
    Billboard billboard = {0};
    for (int side = -1; side <= 1; side += 2) {
        paint(&billboard, &deer, (SharedPose){0},
              (Viewpoint){.yaw = 90 * (float)side, .texel = deer.extent / 24});
        int antler = 0;
        for (int x = 0; x < billboard.width; x++)
            antler = billboard.columns[x].top > billboard.columns[antler].top ? x : antler;
        assert_true(side * (antler - billboard.origin_x) > 2);
        assert_int_equal(count_texels(&billboard, TEXEL_GLOWS), 0);
    }
    paint(&billboard, &golem, (SharedPose){0}, (Viewpoint){.yaw = 180, .texel = golem.extent / 6});
    assert_true(count_texels(&billboard, TEXEL_GLOWS) > 0);
    billboard_free(&billboard);
    model_free(&deer);
    model_free(&golem);
}

TEST(a_shared_pose_follows_a_golem_from_its_heap_to_its_death)
{
    Rig rig = rig_start((RigDesc){0});
    Model model = model_named("golem");
    bool seen[CLIP_COUNT] = {0};
    bool steps[POSE_STEPS] = {0};
    bool rose = false;
    run(&rig, "god on\nspawn golem ahead 12 as g\nwait 1");
    View view = view_of(&rig);
    assert_int_equal(shared_pose_of(&view, named(&rig, "g"), &model).posture, CLIP_REST);
    run(&rig, "set golem.aggro_range 30\nset golem.needs_sight false");
    for (int tick = 0; tick < ticks_in(9); tick++) {
        run(&rig, "step");
        view_follow(&view, &rig);
        const SharedPose pose = shared_pose_of(&view, named(&rig, "g"), &model);
        seen[pose.action] = true;
        rose |= pose.last_posture == CLIP_REST && pose.left_of_last == POSE_STEPS / 2;
        if (pose.action == CLIP_WALK || pose.action == CLIP_RUN)
            steps[pose.action_time] = true;
    }
    assert_true(rose && seen[CLIP_ATTACK]);
    for (int step = 0; step < POSE_STEPS; step++)
        assert_true(steps[step]);
    run(&rig, "kill g\nwait 0.5");
    view_follow(&view, &rig);
    assert_int_equal(shared_pose_of(&view, named(&rig, "g"), &model).action, CLIP_DIE);
    model_free(&model);
    rig_stop(&rig);
}

enum { FIELD_WIDTH = 160, FIELD_HEIGHT = 120 };

// Paints the middle of each column and row that is still bare, and counts those that the cutout
// would have left out.
static int composite(bool field[FIELD_HEIGHT][FIELD_WIDTH], const Billboard *billboard,
                     const Silhouette *silhouette, Cutout cutout)
{
    int lost = 0;
    for (int y = 0; y < FIELD_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++) {
            const int across =
                (int)floorf(((float)x + 0.5f - silhouette->corner.x) / silhouette->texel.x);
            const int up =
                (int)floorf(((float)y + 0.5f - silhouette->corner.y) / silhouette->texel.y);
            if (field[y][x] || across < 0 || up < 0 || across >= billboard->width ||
                up >= billboard->height ||
                billboard->texels.items[up * billboard->width + across].alpha == TEXEL_EMPTY)
                continue;
            field[y][x] = true;
            lost += across < cutout.left || across >= cutout.right || up < cutout.bottom ||
                    up >= cutout.top;
        }
    return lost;
}

TEST(the_horizon_hides_much_of_a_crowd_and_nothing_that_shows)
{
    enum { CROWD = 150 };
    Model model = model_named("golem");
    Billboard billboard = {0};
    for (int seed = 0; seed < soak(3, 300); seed++) {
        Random random = random_stream((uint64_t)seed, 0);
        const float rise = random_between(&random, 0, 40);
        bool field[FIELD_HEIGHT][FIELD_WIDTH] = {0};
        Horizon horizon = {0};
        int drawn = 0;
        int all = 0;
        for (int i = 0; i < CROWD; i++) {
            if (i % 15 == 0)
                paint(&billboard, &model,
                      (SharedPose){.action = CLIP_WALK,
                                   .action_time = (uint8_t)random_below(&random, POSE_STEPS)},
                      (Viewpoint){.yaw = random_between(&random, 0, 360),
                                  .texel = model.extent / 24});
            const float depth = (float)i / CROWD;
            const float texel = mix(1.6f, 0.5f, depth);
            const Silhouette silhouette = {
                .columns = billboard.columns,
                .width = billboard.width,
                .corner = {{random_between(&random, 0, 100),
                            (rise + 15) * depth + random_between(&random, 0, 3)}},
                .texel = {{texel, texel}}};
            Cutout cutout = {.right = billboard.width, .top = billboard.height};
            if (!horizon_add(&horizon, &silhouette, &cutout))
                cutout = (Cutout){0};
            CHECK(composite(field, &billboard, &silhouette, cutout) == 0, "seed %d, number %d",
                  seed, i);
            drawn += (cutout.right - cutout.left) * (cutout.top - cutout.bottom);
            all += billboard.texels.count;
        }
        CHECK(drawn < all / 2, "seed %d draws %d of %d", seed, drawn, all);
    }
    billboard_free(&billboard);
    model_free(&model);
}
