// How a glTF model moves: which animation is which clip, how they are mixed, and what stands in.
#include <string.h>

#include "render/skinned/clip_matching.h"
#include "runner/test.h"
#include "support/gltf_loading.h"

static Gltf card_with_animations(const char *const *names)
{
    Gltf gltf = gltf_card();
    for (int i = 0; names[i]; i++)
        gltf_set(&gltf, "animations/99", "{'name': '%s'}", names[i]);
    return gltf;
}

static const char *played_as(const Model *model, ClipId clip)
{
    return model->clips[clip].animation ? model->clips[clip].animation->name : "nothing";
}

TEST(clips_are_matched_by_their_usual_names)
{
    static const char *const names[] = {"Idle_HitReact_Left",
                                        "Idle_2",
                                        "Fox|Armature|IDLE",
                                        "WalkBack",
                                        "Gallop_Jump",
                                        "animation.fox.walk",
                                        "Gallop",
                                        "Trunk",
                                        "Attack_Kick",
                                        "Death.001",
                                        "Eating",
                                        "Interest",
                                        NULL};
    Rig rig = rig_start((RigDesc){0});
    GltfReading reading = load_sound(&rig, card_with_animations(names), (ModelOptions){0});
    const Model *model = &reading.model;
    assert_string_equal(played_as(model, CLIP_IDLE), "Fox|Armature|IDLE");
    assert_string_equal(played_as(model, CLIP_WALK), "animation.fox.walk");
    assert_string_equal(played_as(model, CLIP_RUN), "Gallop");
    assert_string_equal(played_as(model, CLIP_ATTACK), "Attack_Kick");
    assert_string_equal(played_as(model, CLIP_FLINCH), "Idle_HitReact_Left");
    assert_string_equal(played_as(model, CLIP_DIE), "Death.001");
    assert_string_equal(played_as(model, CLIP_EAT), "Eating");
    assert_string_equal(played_as(model, CLIP_REST), "Fox|Armature|IDLE");
    FileClip clip;
    assert_true(model_file_clip(model, 7, &clip));
    assert_string_equal(clip.name, "Trunk");
    assert_int_equal(clip.clip, CLIP_COUNT);
    assert_false(model_file_clip(model, COUNT_OF(names) - 1, &clip));
    reading_free(&reading);
    rig_stop(&rig);
}

TEST(config_maps_clips_and_a_mistake_lists_what_there_is)
{
    static const char *const names[] = {"Walk", "Rig|Take 001", "", "Die", NULL};
    Rig rig = rig_start(
        (RigDesc){.config = "[pig]\nmodel_clips = walk take 001, Attack: Animation 3, die none\n"});
    GltfReading reading =
        load_sound(&rig, card_with_animations(names), model_options_of(kind_named(&rig, "pig")));
    assert_int_equal(reading.findings.length, 0);
    assert_string_equal(played_as(&reading.model, CLIP_WALK), "Rig|Take 001");
    assert_string_equal(played_as(&reading.model, CLIP_ATTACK), "animation 3");
    assert_string_equal(played_as(&reading.model, CLIP_DIE), "nothing");
    Error error;
    assert_false(
        clips_check_mapping(&reading.model, &(ModelOptions){.clips = "wlak Walk"}, &error));
    assert_non_null(strstr(error.message, "did you mean walk?"));
    reading_free(&reading);
    reading = load_sound(&rig, card_with_animations(names), (ModelOptions){.clips = "walk Trot"});
    assert_non_null(strstr(reading.findings.bytes,
                           "no animation \"Trot\"; it has Walk, Rig|Take 001, animation 3, Die"));
    assert_string_equal(played_as(&reading.model, CLIP_WALK), "Walk");
    reading_free(&reading);
    rig_stop(&rig);
}

static vec3s vertex_in(const Model *model, ClipId clip, float time, int vertex)
{
    Pose pose;
    pose_begin(&pose, model, model->bone_count);
    pose_add(&pose, clip, time, 1);
    return posed_vertex(&pose, vertex);
}

static float height_a_quarter_through(const Rig *rig, const char *interpolation, const float *keys,
                                      int count)
{
    Gltf gltf = gltf_card();
    gltf_add_channel(&gltf, 0, 0, "translation", interpolation, keys, count);
    GltfReading reading = load_sound(rig, gltf, (ModelOptions){0});
    const float height = vertex_in(&reading.model, CLIP_IDLE, 0.25f, 0).y;
    reading_free(&reading);
    return height;
}

TEST(keys_are_joined_by_lines_steps_or_splines)
{
    static const float rise[] = {0, 0, 0, 0, 1, 0};
    static const float spline[] = {0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0};
    Rig rig = rig_start((RigDesc){0});
    CHECK_NEAR(height_a_quarter_through(&rig, "LINEAR", rise, 2), 0.25, 0.001);
    CHECK_NEAR(height_a_quarter_through(&rig, "STEP", rise, 2), 0, 0.001);
    CHECK_NEAR(height_a_quarter_through(&rig, "CUBICSPLINE", spline, 6), 0.719, 0.04);
    rig_stop(&rig);
}

TEST(a_vertex_follows_four_joints_by_their_weights)
{
    Rig rig = rig_start((RigDesc){0});
    Gltf gltf = gltf_card();
    static const uint8_t joints[16] = {0, 1, 2, 3};
    static const float weights[16] = {0.1f, 0.2f, 0.3f, 0.4f};
    gltf_set(&gltf, "meshes/0/primitives/0/attributes/JOINTS_0", "%d",
             gltf_add_accessor(&gltf, joints, 4, 4, NUMBER_UINT8));
    gltf_set(&gltf, "meshes/0/primitives/0/attributes/WEIGHTS_0", "%d",
             gltf_add_floats(&gltf, weights, 4, 4));
    gltf_set(&gltf, "nodes", "[{'mesh': 0, 'skin': 0}, {}, {}, {}, {}]");
    gltf_set(&gltf, "skins/0/joints", "[1, 2, 3, 4]");
    gltf_add_channel(&gltf, 0, 1, "translation", "LINEAR", (const float[]){0, 0, 0, 0, 1, 0}, 2);
    gltf_add_channel(&gltf, 0, 3, "translation", "LINEAR", (const float[]){0, 0, 0, 0, 2, 0}, 2);
    GltfReading reading = load_sound(&rig, gltf, (ModelOptions){0});
    CHECK_NEAR(vertex_in(&reading.model, CLIP_IDLE, 1, 0).y, 0.1 + 2 * 0.3, 0.015);
    CHECK_NEAR(vertex_in(&reading.model, CLIP_IDLE, 1, 1).y, 0, 0.001);
    reading_free(&reading);
    rig_stop(&rig);
}

TEST(a_gait_fades_over_the_posture_and_a_blow_over_both)
{
    static const char *const names[] = {"idle", "walk", "attack", NULL};
    Rig rig = rig_start((RigDesc){0});
    Gltf gltf = card_with_animations(names);
    for (int i = 0; names[i]; i++)
        gltf_add_channel(&gltf, i, 0, "translation", "LINEAR", (const float[]){0, (float)i, 0}, 1);
    GltfReading reading = load_sound(&rig, gltf, (ModelOptions){0});
    Pose pose;
    pose_begin(&pose, &reading.model, 1);
    pose_add(&pose, CLIP_WALK, 0, 0.25f);
    pose_add(&pose, CLIP_IDLE, 0, 1);
    CHECK_NEAR(posed_vertex(&pose, 0).y, 0.25, 0.001);
    pose_add(&pose, CLIP_ATTACK, 0, 1);
    CHECK_NEAR(posed_vertex(&pose, 0).y, 0.25, 0.001);
    pose_add(&pose, CLIP_ATTACK, 0.5f, 1);
    CHECK_NEAR(posed_vertex(&pose, 0).y, 2, 0.001);
    reading_free(&reading);
    rig_stop(&rig);
}

// Its legs are 4.5 long and swing 30 degrees each way, twice in a cycle. It is 8.5 tall.
TEST(a_gait_covers_what_its_feet_do_and_plays_in_place)
{
    Rig rig = rig_start((RigDesc){0});
    Gltf gltf = gltf_beast(4);
    gltf_add_channel(&gltf, 1, 1, "translation", "LINEAR",
                     (const float[]){0, 0, 0, 0, 0, 20, 0, 0, 40}, 3);
    GltfReading reading = load_sound(&rig, gltf, (ModelOptions){0});
    CHECK_NEAR(reading.model.clips[CLIP_WALK].length, 2 * 4.5 / 8.5, 0.15);
    CHECK_NEAR(vertex_in(&reading.model, CLIP_WALK, 0.7f, 0).z,
               vertex_in(&reading.model, CLIP_IDLE, 0, 0).z, 0.01);
    reading_free(&reading);
    rig_stop(&rig);
}

TEST(with_no_animations_it_bobs_lunges_flinches_and_topples)
{
    enum { TOP = 2 };
    Rig rig = rig_start((RigDesc){0});
    GltfReading reading = load_sound(&rig, gltf_card(), (ModelOptions){0});
    const Model *model = &reading.model;
    assert_true(vertex_in(model, CLIP_IDLE, 0, TOP).y > 0.99f);
    assert_true(glms_vec3_distance(vertex_in(model, CLIP_WALK, 0.25f, TOP),
                                   vertex_in(model, CLIP_WALK, 0, TOP)) > 0.04f);
    assert_true(vertex_in(model, CLIP_ATTACK, 0.5f, TOP).z < -0.4f);
    assert_true(vertex_in(model, CLIP_FLINCH, 0.3f, TOP).x > 0.55f);
    for (int vertex = 0; vertex < 6; vertex++)
        CHECK_NEAR(vertex_in(model, CLIP_DIE, 1, vertex).y, 0.025, 0.02);
    reading_free(&reading);
    rig_stop(&rig);
}

TEST(its_head_turns_and_its_body_does_not)
{
    enum { ON_BODY = 22, ON_MUZZLE = 45 + 18 };
    Rig rig = rig_start((RigDesc){0});
    GltfReading reading = load_sound(&rig, gltf_beast(4), (ModelOptions){0});
    Pose pose;
    pose_begin(&pose, &reading.model, reading.model.bone_count);
    pose.channels[reading.model.head][CHANNEL_YAW] = 45;
    assert_true(posed_vertex(&pose, ON_MUZZLE).x > 0.3f);
    CHECK_NEAR(posed_vertex(&pose, ON_BODY).x, 0, 0.001);
    reading_free(&reading);
    rig_stop(&rig);
}
