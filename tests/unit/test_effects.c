// Flames, splashes and what bursts.
#include "render/model/model_file.h"
#include "render/splashes.h"
#include "runner/test.h"
#include "support/views.h"

typedef struct Blaze {
    int counts[VEIL_LIGHT + 1]; // of vertices, by sort
    float tip;                  // of the first tongue
} Blaze;

static Blaze blaze_of(const View *view, Flame flame)
{
    Triangles veils = {0};
    Blaze blaze = {0};
    fire_add(&veils, view, &(Flames){.items = &flame, .count = 1}, 0, 1);
    ARRAY_EACH (const Vertex, vertex, veils) {
        assert_true(glms_vec3_isvalid(vertex->position));
        if (blaze.counts[vertex->bone]++ < 21 && vertex->bone == VEIL_GLOWING)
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
    assert_true(blaze_of(&view, flame).counts[VEIL_LIT] > 0 &&
                blaze_of(&view, flame).counts[VEIL_LIGHT] > 0);
    flame.shelter = 1;
    assert_int_equal(blaze_of(&view, flame).counts[VEIL_LIT], 0);
    flame.foot = view.eye;
    blaze_of(&view, flame);
    rig_stop(&rig);
}

static int count_specks(const Particles *particles, Speck shape)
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
    assert_true(count_specks(&particles, SPECK_RIPPLE) > 3 &&
                count_specks(&particles, SPECK_DROP) > 3);
    particles_free(&particles);
    rig_stop(&rig);
}

TEST(a_rock_bursts_into_lumps_of_its_own_colour_which_come_to_rest)
{
    Rig rig = rig_start((RigDesc){0});
    const Terrain *terrain = rig.world->terrain;
    const float ground = terrain_height(terrain, (Vec2){64, 64});
    Particles particles = {0};
    Model model;
    assert_true(model_read(GOLEMWOOD_SOURCE_DIR "/assets/models/rock.model", &model, &(Error){0}));
    particles_shatter(
        &particles,
        (Spray){
            .count = 40, .speed = 3, .size = 0.3f, .life = 9, .weight = 14, .shape = SPECK_LUMP},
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
