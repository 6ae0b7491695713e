// Flames, splashes, dust, what bursts, and what comes at the eye.
#include "render/creatures/crowd_density.h"
#include "render/creatures/eye_clearance.h"
#include "render/effects/battle_dust.h"
#include "render/effects/splashes.h"
#include "render/model/pose.h"
#include "runner/test.h"
#include "support/models.h"
#include "support/views.h"

typedef struct Blaze {
    int counts[TRANSLUCENT_LIGHT + 1]; // of vertices, by sort
    float tip;                         // of the first tongue
} Blaze;

static Blaze blaze_of(const View *view, Flame flame)
{
    Triangles veils = {0};
    Blaze blaze = {0};
    fire_add(&veils, view, &(Flames){.items = &flame, .count = 1}, 0, 1);
    ARRAY_EACH (const Vertex, vertex, veils) {
        assert_true(glms_vec3_isvalid(vertex->position));
        if (blaze.counts[vertex->bone]++ < 21 && vertex->bone == TRANSLUCENT_GLOWING)
            blaze.tip = max_float(blaze.tip, vertex->position.y - flame.foot.y);
    }
    ARRAY_FREE(veils);
    return blaze;
}

TEST(a_flame_flickers_and_glows_and_smokes_only_in_the_open)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "look 0 0");
    View view = view_of(&rig);
    Flame flame = {.foot = glms_vec3_add(view.eye, VEC3(0, -1, -6)), .height = 1};
    float lowest = INFINITY;
    float highest = 0;
    for (int tick = 0; tick < TICK_RATE; tick++) {
        run(&rig, "step");
        view_follow(&view, &rig);
        lowest = min_float(lowest, blaze_of(&view, flame).tip);
        highest = max_float(highest, blaze_of(&view, flame).tip);
    }
    CHECK(lowest > 0.7f && highest > 1.25f * lowest && highest < 1.6f, "from %g to %g",
          (double)lowest, (double)highest);
    assert_true(blaze_of(&view, flame).counts[TRANSLUCENT_LIT] > 0 &&
                blaze_of(&view, flame).counts[TRANSLUCENT_LIGHT] > 0);
    flame.shelter = 1;
    assert_int_equal(blaze_of(&view, flame).counts[TRANSLUCENT_LIT], 0);
    flame.foot = view.eye;
    blaze_of(&view, flame);
    rig_stop(&rig);
}

static int count_specks(const Particles *particles, ParticleShape shape)
{
    int count = 0;
    ARRAY_EACH (const Particle, particle, particles->live)
        count += particle->shape == shape;
    return count;
}

TEST(a_wader_leaves_a_wake_and_a_walker_on_land_none)
{
    Rig rig = rig_start((RigDesc){.map = "island", .seed = 7});
    Particles particles = {0};
    View view = view_of(&rig);
    run(&rig, "look 95 0\npress forward\npress run");
    for (int tick = 0; tick < ticks_in(9); tick++) {
        run(&rig, "step");
        view_follow(&view, &rig);
        const int before = particles.live.count;
        splashes_follow(&particles, &view, view.player);
        assert_true(particles.live.count == before ||
                    position_of(rig.world, view.player).y < rig.world->terrain->water_level);
    }
    assert_true(count_specks(&particles, PARTICLE_RIPPLE) > 3 &&
                count_specks(&particles, PARTICLE_DROP) > 3);
    particles_free(&particles);
    rig_stop(&rig);
}

TEST(a_rock_bursts_into_lumps_of_its_own_colour_which_come_to_rest)
{
    Rig rig = rig_start((RigDesc){0});
    const Terrain *terrain = rig.world->terrain;
    const float ground = terrain_height(terrain, (Vec2){64, 64});
    Particles particles = {0};
    Model model = model_named("rock");
    particles_shatter(
        &particles,
        (Spray){
            .count = 40, .speed = 3, .size = 0.3f, .life = 9, .weight = 14, .shape = PARTICLE_LUMP},
        &model, glms_translate_make(VEC3(64, ground, 64)));
    for (int tick = 0; tick < ticks_in(3); tick++)
        particles_update(&particles, terrain, TICK_SECONDS);
    assert_int_equal(particles.live.count, 40);
    ARRAY_EACH (const Particle, lump, particles.live) {
        assert_in_range(lump->colour.red, 100, 220);
        CHECK_NEAR(lump->position.y, ground + 0.15f, 0.15f);
        assert_true(glms_vec3_norm(lump->velocity) < 0.5f);
    }
    model_free(&model);
    particles_free(&particles);
    rig_stop(&rig);
}

static int dust_raised_by(int a_side)
{
    Rig rig = rig_start((RigDesc){0});
    Particles particles = {0};
    run(&rig, "notarget on\ntp 64 110\nlook 0 0\nset golem.hp 9999\nset golem.aggro_range 60");
    // One pair after another, or they would all strike in the same tick.
    for (int i = 0; i < a_side; i++)
        run(&rig, "spawn golem at 64 64 spread 16 with team=red\n"
                  "spawn golem at 64 64 spread 16 with team=blue\nstep");
    run(&rig, "wait 5");
    View view = view_of(&rig);
    for (int frame = 0; frame < 20; frame++) {
        const int64_t cursor = events_since(&rig.world->events, rig.world->tick + 1);
        run(&rig, "step 6");
        view_follow(&view, &rig);
        battle_dust_emit(&particles, cursor, &view, 6 * TICK_SECONDS);
    }
    const int dust = count_specks(&particles, PARTICLE_HAZE);
    particles_free(&particles);
    rig_stop(&rig);
    return dust;
}

TEST(a_battle_raises_a_bounded_cloud_of_dust_and_a_duel_none)
{
    assert_int_equal(dust_raised_by(1), 0);
    assert_in_range(dust_raised_by(180), 15, 60);
}

// To the nearest corner of a posed model.
static float nearest_corner(const Model *model, const mat4s *bones, vec3s point)
{
    float nearest = INFINITY;
    ARRAY_EACH (const Vertex, vertex, model->triangles[DETAIL_MIDDLE])
        nearest = min_float(
            nearest,
            glms_vec3_distance(glms_mat4_mulv3(bones[vertex->bone], vertex->position, 1), point));
    return nearest;
}

TEST(a_thrusting_bill_stays_out_of_the_eye)
{
    Rig rig = rig_start((RigDesc){0});
    Model model = model_named("salt_strider");
    run(&rig, "look 0 0\nspawn salt_strider ahead 1.6 facing 180");
    const View view = view_of(&rig);
    const Entity bird = creature_in_row(rig.world, 0);
    float unchecked = INFINITY;
    for (int percent = 0; percent <= 100; percent++) {
        mat4s bones[MAX_BONES];
        Pose pose;
        pose_begin(&pose, &model, model.bone_count);
        pose_add(&pose, CLIP_CAST, (float)percent / 100, 1);
        pose_matrices(&pose,
                      glms_rotate_y(glms_translate_make(position_of(rig.world, bird)), GLM_PIf),
                      bones);
        unchecked = min_float(unchecked, nearest_corner(&model, bones, view.eye));
        eye_clearance_bones(&view, bird, model.extent, &model, bones);
        CHECK(nearest_corner(&model, bones, view.eye) > 0.3f, "at %d%%", percent);
    }
    CHECK(unchecked < 0.2f, "it came no nearer than %g m by itself", (double)unchecked);
    model_free(&model);
    rig_stop(&rig);
}

TEST(golems_are_slimmer_in_a_crush_but_not_alone_and_pigs_never)
{
    Rig rig = rig_start((RigDesc){0});
    CrowdDensity *throng = NEW(CrowdDensity, 1);
    const Model golem = {.radius = 0.7f, .half.x = 1.3f};
    const Model pig = {.radius = 0.5f, .half.x = 0.4f};
    run(&rig, "notarget on\nspawn golem at 21 21\nspawn golem 100 at 90 90 spread 8\nwait 2");
    const View view = view_of(&rig);
    crowd_density_measure(throng, &view);
    CHECK_NEAR(crowd_density_girth(throng, (Vec2){21, 21}, &golem), 1, 0.001f);
    CHECK_NEAR(crowd_density_girth(throng, (Vec2){90, 90}, &golem), 0.6f, 0.05f);
    CHECK_NEAR(crowd_density_girth(throng, (Vec2){90, 90}, &pig), 1, 0.001f);
    free(throng);
    rig_stop(&rig);
}
