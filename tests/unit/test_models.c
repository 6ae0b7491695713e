// Model files, and how creatures are shaped and posed.
#include <string.h>

#include "render/creatures/animate.h"

#include "render/creatures/looks.h"
#include "runner/test.h"
#include "sim/query/anatomy.h"
#include "sim/read_creature.h"
#include "support/models.h"
#include "support/views.h"

TEST(every_kind_has_a_model_and_every_creature_its_clips)
{
    Rig rig = rig_start((RigDesc){0});
    const Config *config = rig.world->config;
    for (KindId id = 0; id < config->sections.count; id++) {
        if (!config_is_concrete(config, id, FOR_KINDS & ~FOR_PLAYER))
            continue;
        const Kind *kind = config_kind(config, id);
        Model model = model_named(kind->model);
        if (role_in(kind->role, FOR_CREATURES)) {
            CHECK(model.clips[CLIP_WALK].tracks.count && model.clips[CLIP_FLINCH].tracks.count &&
                      model.clips[CLIP_DIE].tracks.count,
                  "%s", kind->model);
            CHECK(model.clips[CLIP_ATTACK].tracks.count || !kind_can(kind, TRAIT_FIGHTS), "%s",
                  kind->model);
            CHECK(model_find_mount(&model, MOUNT_COLLAR) || kind->life.tame_feeds == 0,
                  "%s has nowhere to wear a collar", kind->model);
            CHECK(model.triangles[DETAIL_MIDDLE].count < model.triangles[DETAIL_NEAR].count,
                  "%s saves nothing in the middle distance", kind->model);
        }
        model_free(&model);
    }
    rig_stop(&rig);
}

TEST(a_faulty_model_names_its_line)
{
    static const char *const cases[][2] = {
        {"", "no shapes"},
        {"paint a ffffff\nblob b 1 0 0 0 1 1 1\n", ":2: there is no paint"},
        {"paint a ffffff\nblbo a 1 0 0 0 1 1 1\n", "did you mean blob?"},
        {"paint a ffffff\n\nlimb a 4 0 0 0 1 1 0 1\n", ":3: a ring's"},
        {"bone head bdoy 0 0 0\n", "did you mean body?"},
        {"hold body y 1\n", "`clip` line"},
        {"clip die 1\nkeys body y 0.5 1 0.2 3\n", "later"},
        {"mount colar 0 0 0 1 0 0\n", "did you mean collar?"},
        {"mount plate 0 0 0 1\n", ":1: the pitch is missing"},
        {"mount grip 0 0 0 0 0 0\n", ":1: the size"},
        {"\nnear\n", ":2: what is drawn only from near is missing"},
    };
    Rig rig = rig_start((RigDesc){0});
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *path = rig_write(&rig, "bad.model", cases[i][0], (int)strlen(cases[i][0]));
        Model model;
        Report report = {0};
        assert_false(model_at(path, &model, &report));
        CHECK(strstr(report.findings.items[0].line, cases[i][1]), "%s",
              report.findings.items[0].line);
        report_free(&report);
        free(path);
    }
    rig_stop(&rig);
}

TEST(animals_keep_their_shape_and_the_young_and_the_leaders_stand_out)
{
    Rig rig = rig_start((RigDesc){.map = "island", .seed = 1});
    const World *world = rig.world;
    const View view = view_of(&rig);
    int young = 0;
    int leaders = 0;
    for (int row = 0; row < ROW_COUNT(world, Life); row++) {
        const Entity animal = OWNER(world, Life, row);
        const Kind *species = config_kind(world->config, GET(world, Body, animal)->kind);
        const Model model = {.radius = species->radius, .height = species->height};
        const Looks looks = looks_of(&(LooksCache){0}, &view, animal, &model);
        CHECK_NEAR(looks.scale.x, looks.scale.y, 0.001);
        assert_int_equal(looks.head_growth > 0, is_young(world, animal));
        assert_int_equal(looks.scale.y > 1.1f * scale_of(world, animal), leads_pack(world, animal));
        young += is_young(world, animal);
        leaders += leads_pack(world, animal);
    }
    assert_true(young > 0 && leaders > 0);
    rig_stop(&rig);
}

TEST(a_gesture_lands_as_its_move_strikes)
{
    Rig rig = start_move("windup_time = 1.7", "5");
    Model model = model_named("moss_keeper");
    run(&rig, "step %d",
        zone_of(rig.world, OWNER(rig.world, Hazard, 0)).strikes_at - rig.world->tick);
    const View view = view_of(&rig);
    Pose drawn;
    Pose blow;
    pose_begin(&drawn, &model, model.bone_count);
    pose_begin(&blow, &model, model.bone_count);
    animate_pose(&view, named(&rig, "g"), NULL, &drawn);
    pose_add(&blow, CLIP_SLAM, 0.5f, 1);
    for (int bone = 0; bone < model.bone_count; bone++)
        CHECK_NEAR(drawn.channels[bone][CHANNEL_PITCH], blow.channels[bone][CHANNEL_PITCH], 2);
    model_free(&model);
    rig_stop(&rig);
}
