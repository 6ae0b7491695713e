// The parts of the picture that need no window: gizmos and model files.
#include <string.h>

#include "render/gizmos/gizmos.h"
#include "render/model/model.h"
#include "render/model/model_file.h"
#include "render/view.h"
#include "runner/test.h"
#include "sim/query/anatomy.h"
#include "sim/rules/perception.h"
#include "support/maps.h"

static float turn(Vec2 a, Vec2 b, Vec2 point)
{
    return vec2_dot(vec2_right(vec2_sub(b, a)), vec2_sub(point, a));
}

static bool is_drawn(const Gizmos *gizmos, Vec2 point)
{
    for (int i = 0; i < gizmos->sight.count; i += 3) {
        const Vec2 a = flat(gizmos->sight.items[i].position);
        const Vec2 b = flat(gizmos->sight.items[i + 1].position);
        const Vec2 c = flat(gizmos->sight.items[i + 2].position);
        const float area = turn(a, b, c);
        if (area != 0 && turn(a, b, point) * area >= 0 && turn(b, c, point) * area >= 0 &&
            turn(c, a, point) * area >= 0)
            return true;
    }
    return false;
}

// The drawing is in sectors a few degrees wide, so a point at its very edge could go either way.
static bool is_near_edge(const Gizmos *gizmos, Vec2 point)
{
    for (int yaw = 0; yaw < 360; yaw += 30)
        for (int ring = 1; ring <= 2; ring++)
            if (is_drawn(gizmos, vec2_along(point, yaw_direction((float)yaw),
                                            0.25f * (float)ring)) != is_drawn(gizmos, point))
                return true;
    return false;
}

static void compare_drawing_with_brain(Rig *rig, Random *random, int counts[2])
{
    const Vec2 centre = place_of(rig, "c");
    Gizmos gizmos = {0};
    gizmos_build(&gizmos, rig->world, first_player(rig->world),
                 position_of(rig->world, named(rig, "c")));
    for (int i = 0; i < 120; i++) {
        const Vec2 direction = yaw_direction(random_between(random, 0, 360));
        const Vec2 point = vec2_along(centre, direction, random_between(random, 1, 12));
        run(rig, "tp %.9g %.9g", (double)point.x, (double)point.z);
        if (vec2_distance(point, place_of(rig, "player")) > 0 ||
            position_of(rig->world, first_player(rig->world)).y >
                terrain_height(rig->world->terrain, point) ||
            is_near_edge(&gizmos, point))
            continue;
        Actor actor = actor_of(rig->world, named(rig, "c"));
        actor.node = brain_state(actor.kind->mind, actor.machine->state);
        const Lookout lookout =
            kind_can(actor.kind, TRAIT_LOOKS) ? FOR_ENEMIES_AROUND : FOR_THREATS;
        const bool noticed = perception_search(&actor, lookout).noticed.holds;
        CHECK(noticed == is_drawn(&gizmos, point), "at %g %g, noticed is %d", (double)point.x,
              (double)point.z, noticed);
        counts[noticed]++;
    }
    gizmos_free(&gizmos);
}

TEST(the_drawn_sight_area_is_where_the_player_is_noticed)
{
    static const char *const watchers[] = {"deer", "golem", "tiger", NULL};
    static const char config[] = "[golem]\naggro_range = 9\n[tiger]\naggro_range = 10\nview_angle "
                                 "= 200\n[world]\nsize = 128\n";
    int counts[2] = {0};
    for (uint64_t seed = 0; seed < 4; seed++) {
        Random random = {seed * 7919};
        const Rows rows = rows_random(&random);
        Rig rig = rig_start(seed % 2 ? (RigDesc){.map = "island", .seed = seed, .config = config}
                                     : (RigDesc){.rows = rows.text, .config = config});
        const int middle = rig.world->terrain->width / 2;
        EACH_WITH (species, watchers) {
            run(&rig, "kill all\ntp 1 1\nspawn %s at %d %d as c\nspawn rock 3 at %d %d spread 7",
                species, middle, middle, middle, middle);
            compare_drawing_with_brain(&rig, &random, counts);
        }
        rig_stop(&rig);
    }
    assert_true(counts[0] > 150 && counts[1] > 150);
}

TEST(the_drawing_follows_a_changed_range_at_once)
{
    Rig rig = rig_start((RigDesc){0});
    Gizmos gizmos = {0};
    run(&rig, "spawn golem at 64 50");
    for (int range = 4; range <= 12; range += 8) {
        run(&rig, "set golem.aggro_range %d", range);
        gizmos_build(&gizmos, rig.world, first_player(rig.world), VEC3(64, 2, 64));
        assert_true(is_drawn(&gizmos, (Vec2){64.1f, 49.9f + (float)range}));
        assert_false(is_drawn(&gizmos, (Vec2){64.1f, 50.1f + (float)range}));
    }
    gizmos_free(&gizmos);
    rig_stop(&rig);
}

TEST(every_kind_has_a_model_and_every_creature_its_clips)
{
    Rig rig = rig_start((RigDesc){0});
    const Config *config = rig.world->config;
    for (KindId id = 0; id < config->sections.count; id++) {
        if (!config_is_concrete(config, id, FOR_KINDS & ~FOR_PLAYER))
            continue;
        const Kind *kind = config_kind(config, id);
        Text path = {0};
        Model model;
        Error error;
        text_format(&path, GOLEMWOOD_SOURCE_DIR "/assets/models/%s.model", kind->model);
        CHECK(model_read(path.bytes, &model, &error), "%s", error.message);
        if (role_in(kind->role, FOR_CREATURES)) {
            CHECK(model.clips[CLIP_WALK].tracks.count && model.clips[CLIP_FLINCH].tracks.count &&
                      model.clips[CLIP_DIE].tracks.count,
                  "%s", path.bytes);
            CHECK(model.clips[CLIP_ATTACK].tracks.count || !kind_can(kind, TRAIT_FIGHTS), "%s",
                  path.bytes);
            CHECK(model.triangles[DETAIL_FAR].count <= 3 * 36, "%s is too fine from afar",
                  path.bytes);
        }
        model_free(&model);
        text_free(&path);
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
    };
    Rig rig = rig_start((RigDesc){0});
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *path = rig_write(&rig, "bad.model", cases[i][0], (int)strlen(cases[i][0]));
        Model model;
        Error error;
        assert_false(model_read(path, &model, &error));
        CHECK(strstr(error.message, cases[i][1]), "%s", error.message);
        free(path);
    }
    rig_stop(&rig);
}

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
            view_update(&view, &(ViewDesc){.world = rig.world,
                                           .player = first_player(rig.world),
                                           .seconds = TICK_SECONDS,
                                           .width = 800,
                                           .height = 600});
            most_lift = max_float(most_lift,
                                  fabsf(view.eye.y - eye_of(rig.world, first_player(rig.world)).y));
            most_roll = max_float(most_roll, fabsf(view.camera.col[0].y));
        }
        assert_int_equal(most_lift > 0, bob);
        assert_int_equal(most_roll > 0, bob);
        rig_stop(&rig);
    }
}
