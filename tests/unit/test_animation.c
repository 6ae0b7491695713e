// How bodies move from frame to frame: feet, blends, heads and loose stones.
#include <string.h>

#include "render/creatures/animate.h"
#include "render/creatures/looks.h"
#include "render/creatures/rubble.h"
#include "render/destruction/carcasses.h"
#include "render/destruction/heaps.h"
#include "runner/test.h"
#include "support/models.h"
#include "support/views.h"

// Follows one mover as the renderer does.
typedef struct Film {
    Rig *rig;
    Entity mover;
    Model model;
    View view;
    LooksCache *cache;
    Pose pose;
    mat4s bones[MAX_BONES];
} Film;

static void film_frame(Film *film)
{
    view_follow(&film->view, film->rig);
    const View *view = &film->view;
    const Looks looks = looks_of(film->cache, view, film->mover, &film->model);
    const mat4s placement =
        glms_scale(animate_placement(view, film->mover, &film->model, looks.position), looks.scale);
    pose_begin(&film->pose, &film->model, film->model.bone_count);
    animate_pose(view, film->mover, looks.animator, &film->pose);
    pose_matrices(&film->pose, placement, film->bones);
    rubble_move(view, film->mover, &looks, &film->pose, placement, film->bones);
}

static void film_start(Film *film, Rig *rig, Entity mover)
{
    const Kind *kind = kind_of(rig->world, mover);
    *film = (Film){.rig = rig, .mover = mover, .view = view_of(rig), .cache = NEW(LooksCache, 1)};
    film->model = model_named(kind->role == ROLE_PLAYER ? "player" : kind->model);
    film_frame(film);
}

static void film_step(Film *film, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        run(film->rig, "step");
        film_frame(film);
    }
}

static void film_stop(Film *film)
{
    model_free(&film->model);
    free(film->cache);
}

static vec3s centre_of(const Film *film, int bone)
{
    return glms_mat4_mulv3(film->bones[bone], film->model.bones[bone].centre, 1);
}

// The most that any channel of a turn changes in the next tick, in degrees.
static float next_jerk(Film *film)
{
    const Pose before = film->pose;
    film_step(film, 1);
    float jerk = 0;
    for (int bone = 0; bone < before.bone_count; bone++)
        for (int i = CHANNEL_PITCH; i <= CHANNEL_ROLL; i++)
            jerk = max_float(jerk, fabsf(film->pose.channels[bone][i] - before.channels[bone][i]));
    return jerk;
}

typedef struct Slide {
    float metres; // that the feet have moved while on the ground
    int contacts; // one for each foot that was down, in each frame
} Slide;

// A foot is any paired bone, and what counts is its lowest corner.
static void add_slide(const Film *film, const mat4s *before, Slide *slide)
{
    const Model *model = &film->model;
    const float ground = 0.006f * kind_of(film->rig->world, film->mover)->height;
    const Vertex *lowest[MAX_BONES] = {0};
    float heights[MAX_BONES];
    ARRAY_EACH (const Vertex, vertex, model->triangles[DETAIL_NEAR]) {
        const Bone *bone = &model->bones[vertex->bone];
        if (vertex->position.y > 0.1f * model->height || (bone->name[0] && bone->twin == NO_BONE))
            continue;
        const float height = glms_mat4_mulv3(film->bones[vertex->bone], vertex->position, 1).y;
        if (!lowest[vertex->bone] || height < heights[vertex->bone]) {
            lowest[vertex->bone] = vertex;
            heights[vertex->bone] = height;
        }
    }
    for (int bone = 0; bone < model->bone_count; bone++) {
        if (!lowest[bone] || heights[bone] > ground)
            continue;
        const vec3s was = glms_mat4_mulv3(before[bone], lowest[bone]->position, 1);
        const vec3s is = glms_mat4_mulv3(film->bones[bone], lowest[bone]->position, 1);
        slide->metres += was.y <= ground ? vec2_distance(flat(was), flat(is)) : 0;
        slide->contacts += was.y <= ground;
    }
}

// The speed of its feet while they are down, over its own. It is carried through one cycle by hand,
// as few brains will hold a speed.
static float slide_at(Film *film, float speed)
{
    enum { FRAMES = 60 };
    World *world = film->rig->world;
    Body *body = GET(world, Body, film->mover);
    Motion *motion = GET(world, Motion, film->mover);
    const Vec2 way = yaw_direction(body->yaw + (film->model.clips[CLIP_WALK].sidles ? 90.0f : 0));
    motion->velocity = at_height(vec2_scale(way, speed), 0);
    const bool runs = gait_footwork(&film->view, film->mover, &film->model).running > 0.5f;
    const float step = film->model.clips[runs ? CLIP_RUN : CLIP_WALK].length / FRAMES *
                       kind_of(world, film->mover)->radius / film->model.radius;
    Slide slide = {0};
    memset(film->cache, 0, sizeof *film->cache);
    film_frame(film);
    for (int frame = 0; frame < FRAMES; frame++) {
        mat4s before[MAX_BONES];
        memcpy(before, film->bones, sizeof before);
        body->position = at_height(vec2_along(flat(body->position), way, step), 0);
        motion->stride += step;
        film_frame(film);
        add_slide(film, before, &slide);
    }
    return slide.contacts >= FRAMES / 10 ? slide.metres / (step * (float)slide.contacts) : INFINITY;
}

static bool has_legs(const Model *model)
{
    for (int bone = 0; bone < model->bone_count; bone++)
        if (strstr(model->bones[bone].name, "leg") || strstr(model->bones[bone].name, "thigh"))
            return true;
    return false;
}

static void check_feet(Rig *rig, Entity mover, const char *name)
{
    const Kind *kind = kind_of(rig->world, mover);
    Film film;
    film_start(&film, rig, mover);
    const float speeds[] = {kind->gait.walk_speed / 2, kind->gait.walk_speed, kind->gait.run_speed};
    for (int i = 0; i < COUNT_OF(speeds) && has_legs(&film.model); i++) {
        const float slide = speeds[i] > 0 ? slide_at(&film, speeds[i]) : 0;
        CHECK(slide < 0.2f, "at %g m/s the feet of a %s slide at %g of that", (double)speeds[i],
              name, (double)slide);
    }
    film_stop(&film);
}

TEST(feet_stand_still_while_they_are_down)
{
    Rig rig = rig_start((RigDesc){0});
    World *world = rig.world;
    run(&rig, "notarget on");
    for (KindId id = 0; id < world->config->sections.count; id++) {
        if (!config_is_concrete(world->config, id, FOR_CREATURES))
            continue;
        run(&rig, "spawn %s ahead 3 facing 90", config_name(world->config, id));
        const Entity walker = creature_in_row(world, creature_count(world) - 1);
        // No state of its own, which might have it lie down.
        GET(world, Machine, walker)->state = STATE_GROUND_IDLE;
        GET(world, History, walker)->count = 0;
        check_feet(&rig, walker, config_name(world->config, id));
        run(&rig, "move %u 5 5", walker.id);
    }
    check_feet(&rig, first_player(world), "player");
    rig_stop(&rig);
}

// From grazing to looking up, a neck turns by 100 degrees.
TEST(a_change_of_mind_never_snaps_the_pose)
{
    Rig rig =
        rig_start((RigDesc){.config = "[fidget]\nextends = deer\nbrain = test\n",
                            .brain = "state a\n  do stand\n  pose eat\n  to b when time > 0.5\n"
                                     "state b\n  do stand\n  pose peek\n  to c when time > 0\n"
                                     "state c\n  do stand\n  pose sleep\n  to d when time > 0\n"
                                     "state d\n  do wander\n  to a when time > 0.6\n"});
    run(&rig, "spawn fidget ahead 9 as it\nstep 20");
    Film film;
    film_start(&film, &rig, named(&rig, "it"));
    float worst = 0;
    bool has_walked = false;
    for (int tick = 0; tick < 3 * TICK_RATE; tick++) {
        worst = max_float(worst, next_jerk(&film));
        has_walked |= GET(rig.world, Motion, film.mover)->stride > 0;
    }
    assert_true(has_walked);
    CHECK(worst > 1 && worst < 15, "a joint turned by %g degrees in one tick", (double)worst);
    film_stop(&film);
    rig_stop(&rig);
}

TEST(a_head_turns_smoothly_to_a_player_and_no_further_than_it_can)
{
    Rig rig = rig_start((RigDesc){.config = "[watcher]\nextends = pig\nbrain = test\n",
                                  .brain = "state a\n  do stand\n  pose idle\n"});
    run(&rig, "tp 64 80\nspawn watcher at 64 64 facing 0 as it\nstep 30");
    Film film;
    film_start(&film, &rig, named(&rig, "it"));
    const float *yaw = &film.pose.channels[film.model.head][CHANNEL_YAW];
    const float *pitch = &film.pose.channels[film.model.head][CHANNEL_PITCH];
    const struct {
        const char *place;
        float yaw;
    } stands[] = {{"66 60.5", 30}, {"60 64", -50}, {"64 68", 0}};
    for (int i = 0; i < COUNT_OF(stands); i++) {
        run(&rig, "tp %s", stands[i].place);
        for (int tick = 0; tick < TICK_RATE; tick++)
            assert_true(next_jerk(&film) < 7);
        CHECK_NEAR(*yaw, stands[i].yaw, 5);
        assert_int_equal(*pitch > 6, stands[i].yaw != 0);
    }
    film_stop(&film);
    rig_stop(&rig);
}

static float highest_stone(const Film *film)
{
    float highest = -INFINITY;
    for (int bone = 0; bone < film->model.bone_count; bone++)
        if (!film->model.bones[bone].all_glows)
            highest = max_float(highest, centre_of(film, bone).y);
    return highest;
}

// The furthest that any stone goes in one of those ticks.
static float fastest_stone(Film *film, int ticks)
{
    float fastest = 0;
    for (int tick = 0; tick < ticks; tick++) {
        vec3s before[MAX_BONES];
        const int count = film->model.bone_count;
        for (int bone = 0; bone < count; bone++)
            before[bone] = centre_of(film, bone);
        film_step(film, 1);
        for (int bone = 0; bone < count; bone++)
            if (!film->model.bones[bone].all_glows)
                fastest =
                    max_float(fastest, glms_vec3_distance(before[bone], centre_of(film, bone)));
    }
    return fastest;
}

TEST(a_golem_rises_from_a_heap_and_falls_into_stones_that_settle)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "god on\nset golem.corpse_time 9\nspawn golem ahead 12 as it\nstep 30");
    Film film;
    film_start(&film, &rig, named(&rig, "it"));
    assert_true(highest_stone(&film) < 1.5f);
    run(&rig, "set golem.aggro_range 30");
    assert_true(fastest_stone(&film, 80) < 0.3f);
    assert_true(highest_stone(&film) > 2);
    run(&rig, "kill it");
    assert_true(fastest_stone(&film, 110) < 0.3f);
    assert_true(fastest_stone(&film, 5) == 0);
    float widest = 0;
    for (int bone = 0; bone < film.model.bone_count; bone++) {
        if (film.model.bones[bone].all_glows)
            continue;
        const vec3s centre = centre_of(&film, bone);
        CHECK(centre.y > 0 && centre.y < glms_vec3_max(film.model.bones[bone].half),
              "stone %d lies at a height of %g", bone, (double)centre.y);
        widest = max_float(widest, vec2_distance(flat(centre), place_of(&rig, "it")));
    }
    assert_true(widest > 1.3f && widest < 3.5f);
    film_stop(&film);
    rig_stop(&rig);
}

TEST(a_heap_outlasts_its_golem_and_then_sinks)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "god on\nspawn golem ahead 12 as it\nstep 30\nkill it");
    Film film;
    film_start(&film, &rig, named(&rig, "it"));
    Figure *figure = NEW(Figure, 1);
    figure->model = film.model;
    Heaps heaps = {0};
    heaps_begin(&heaps, film.cache, &film.view, film.mover, figure);
    heaps_update(&heaps, film.cache, &film.view);
    run(&rig, "wait 20");
    view_follow(&film.view, &rig);
    heaps_update(&heaps, film.cache, &film.view);
    assert_false(HAS(rig.world, Mind, film.mover));
    assert_int_equal(heaps.all.count, 1);
    heaps_pose(heaps.all.items, &film.view, film.bones);
    assert_true(highest_stone(&film) > 0);
    run(&rig, "wait 7.9");
    view_follow(&film.view, &rig);
    heaps_pose(heaps.all.items, &film.view, film.bones);
    assert_true(highest_stone(&film) < -0.3f);
    run(&rig, "wait 1");
    view_follow(&film.view, &rig);
    heaps_update(&heaps, film.cache, &film.view);
    assert_int_equal(heaps.all.count, 0);
    ARRAY_FREE(heaps.all);
    free(figure);
    film_stop(&film);
    rig_stop(&rig);
}

// True if only its bones are left.
static bool film_carcass(Film *film, Carcasses *carcasses, Particles *particles, int ticks)
{
    bool is_bones = false;
    for (int i = 0; i < ticks; i++) {
        film_step(film, 1);
        carcasses_update(carcasses, particles, &film->view);
        is_bones = carcasses_see(carcasses, &film->view, film->mover, &film->model);
    }
    return is_bones;
}

TEST(drops_are_unseen_until_the_body_has_gone_and_then_lie_where_the_world_has_them)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "spawn pig ahead 8 as it\nstep 30\nkill it");
    Film film;
    film_start(&film, &rig, named(&rig, "it"));
    Carcasses carcasses = {0};
    Particles particles = {0};
    assert_false(film_carcass(&film, &carcasses, &particles, TICK_RATE));
    const Entity meat = OWNER(rig.world, Drop, 0);
    assert_true(carcasses_hop(&carcasses, &film.view, meat).size == 0);
    assert_true(film_carcass(&film, &carcasses, &particles, TICK_RATE));
    const Hop hop = carcasses_hop(&carcasses, &film.view, meat);
    assert_true(hop.size == 1 && glms_vec3_norm(hop.shift) == 0);
    assert_true(particles.live.count > 0 && carcasses.count == 0);
    particles_free(&particles);
    film_stop(&film);
    rig_stop(&rig);
}

TEST(long_bodies_that_stand_nose_to_tail_are_drawn_apart)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "notarget on\nset wolf.walk_speed 0\nspawn wolf at 64 55 facing 0 as it\n"
              "spawn wolf at 64.2 56 facing 0 as other\nstep");
    Film film;
    film_start(&film, &rig, named(&rig, "it"));
    const Spaced spaced = spacing_of(&film.cache->spacing, &film.view, film.mover, &film.model);
    CHECK(spaced.shift.x < -0.1f && spaced.turn != 0, "%g m aside, and turned by %g",
          (double)spaced.shift.x, (double)spaced.turn);
    film_stop(&film);
    rig_stop(&rig);
}

TEST(neighbours_are_drawn_apart_but_never_off_their_bodies)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "notarget on\nspawn golem at 63.2 55 as it\nspawn golem at 64.8 55 as other\nstep");
    Film film;
    film_start(&film, &rig, named(&rig, "it"));
    film_step(&film, 60);
    const Vec2 drawn = flat(looks_of(film.cache, &film.view, film.mover, &film.model).position);
    const Vec2 other = place_of(&rig, "other");
    assert_true(vec2_distance(drawn, other) > vec2_distance(place_of(&rig, "it"), other) + 0.1f);
    assert_true(vec2_distance(drawn, place_of(&rig, "it")) <
                kind_of(rig.world, film.mover)->radius);
    film_stop(&film);
    rig_stop(&rig);
}

TEST(a_golem_that_is_made_flies_together_from_the_ground)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "step 5\nspawn bound_golem ahead 5 as it");
    Film film;
    film_start(&film, &rig, named(&rig, "it"));
    assert_true(highest_stone(&film) < 0.5f);
    assert_true(fastest_stone(&film, 100) < 0.15f);
    assert_true(highest_stone(&film) > 1);
    film_stop(&film);
    rig_stop(&rig);
}
