// The parts of the picture that need no window: gizmos, model files, looks and weather.
#include <string.h>

#include "audio/soundscape.h"
#include "render/animate.h"
#include "render/daylight.h"
#include "render/gizmos/gizmos.h"
#include "render/ground_marks.h"
#include "render/horde.h"
#include "render/looks.h"
#include "render/model/model.h"
#include "render/model/model_file.h"
#include "render/rain.h"
#include "render/range_rings.h"
#include "render/view.h"
#include "runner/test.h"
#include "sim/query/anatomy.h"
#include "sim/read_creature.h"
#include "sim/rules/perception.h"
#include "support/maps.h"
#include "ui/banners.h"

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
            CHECK(model_find_mount(&model, MOUNT_COLLAR) || kind->life.tame_feeds == 0,
                  "%s has nowhere to wear a collar", path.bytes);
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
        {"mount colar 0 0 0 1 0 0\n", "did you mean collar?"},
        {"mount plate 0 0 0 1\n", ":1: the pitch is missing"},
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

static View view_of(const Rig *rig)
{
    View view = {0};
    view_update(&view, &(ViewDesc){.world = rig->world,
                                   .player = first_player(rig->world),
                                   .width = 800,
                                   .height = 600});
    return view;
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

TEST(the_drawn_sight_area_shrinks_in_fog)
{
    Rig rig =
        rig_start((RigDesc){.config = "[golem]\naggro_range = 10\n[world]\nfog_sight = 0.5\n"});
    Gizmos gizmos = {0};
    run(&rig, "spawn golem at 64 50\nweather fog");
    gizmos_build(&gizmos, rig.world, first_player(rig.world), VEC3(64, 2, 64));
    assert_true(is_drawn(&gizmos, (Vec2){64.1f, 54.8f}));
    assert_false(is_drawn(&gizmos, (Vec2){64.1f, 55.2f}));
    gizmos_free(&gizmos);
    rig_stop(&rig);
}

TEST(fog_closes_in_gradually_and_the_sky_agrees_with_it)
{
    Rig rig = rig_start((RigDesc){0});
    float last = 500;
    run(&rig, "weather fog");
    for (int tick = 0; tick < ticks_in(WEATHER_FADE_TIME); tick++) {
        run(&rig, "step");
        const View view = view_of(&rig);
        const float distance = daylight_haze_distance(&view, 500);
        CHECK(distance < last + 0.01f && distance > 0.95f * last, "from %g to %g", (double)last,
              (double)distance);
        last = distance;
    }
    const View view = view_of(&rig);
    const Daylight light = daylight_of(&view);
    assert_true(last < 40);
    CHECK_NEAR(glms_vec4_distance(light.zenith, light.horizon), 0, 0.001);
    CHECK_NEAR(glms_vec4_distance(light.sunward_horizon, light.horizon), 0, 0.001);
    rig_stop(&rig);
}

TEST(rain_falls_only_in_wet_weather_and_never_under_a_roof)
{
    Rig rig = rig_start((RigDesc){0});
    Triangles rain = {0};
    View view = view_of(&rig);
    rain_add(&rain, &view, 2000, rgba(0, 0));
    assert_int_equal(rain.count, 0);
    run(&rig,
        "tp 64.5 64.5\nfill wall 61 61 67 67 hollow\nfill roof 61 61 67 67\nweather storm\nwait 9");
    view = view_of(&rig);
    rain_add(&rain, &view, 2000, rgba(0, 0));
    assert_true(rain.count > 300);
    ARRAY_EACH (const Vertex, vertex, rain)
        assert_false(vec2_distance(flat(vertex->position), flat(view.eye)) < 3 &&
                     vertex->position.y < view.eye.y);
    ARRAY_FREE(rain);
    rig_stop(&rig);
}

TEST(lightning_never_strobes)
{
    Rig rig = rig_start((RigDesc){0});
    int flashes = 0;
    Tick last_rise = NEVER;
    float last = 0;
    run(&rig, "weather storm");
    for (int tick = 0; tick < 60 * TICK_RATE; tick++) {
        world_step(rig.world);
        const float flash = view_of(&rig).flash;
        if (flash > last) {
            assert_true(last_rise == rig.world->tick - 1 ||
                        seconds_since(rig.world, last_rise) > 3);
            flashes += last == 0;
            last_rise = rig.world->tick;
        }
        last = flash;
    }
    assert_in_range(flashes, 3, 7);
    rig_stop(&rig);
}

static bool has_ring(const Triangles *rings, Vec2 centre, float radius, uint32_t colour)
{
    const Colour wanted = rgba(colour, 1);
    ARRAY_EACH (const Vertex, vertex, *rings)
        if (memcmp(&vertex->colour, &wanted, sizeof wanted) == 0 &&
            fabsf(vec2_distance(flat(vertex->position), centre) - radius) < 0.1f)
            return true;
    return false;
}

TEST(an_opened_companion_shows_each_dial_as_a_ring)
{
    Rig rig = rig_start((RigDesc){0});
    Triangles rings = {0};
    run(&rig, "spawn bound_golem ahead 2 as g with owner=player\norder g guard\n"
              "dial g follow_range 4\ndial g guard_range 17\nlook at g");
    View view = view_of(&rig);
    range_rings_add(&rings, &view, 0);
    assert_int_equal(rings.count, 0);
    run(&rig, "tap use\nstep");
    view = view_of(&rig);
    range_rings_add(&rings, &view, 0);
    const Vec2 post = post_of(rig.world, named(&rig, "g"));
    assert_true(has_ring(&rings, post, 4, 0x60D0FF) && has_ring(&rings, post, 17, 0xFF7060));
    ARRAY_FREE(rings);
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

static void follow(View *view, const Rig *rig)
{
    view_update(view, &(ViewDesc){.world = rig->world,
                                  .player = first_player(rig->world),
                                  .seconds = TICK_SECONDS,
                                  .width = 800,
                                  .height = 600});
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
            follow(&view, &rig);
            moved |=
                view.eye.y != eye_of(rig.world, player).y || view.camera.col[0].y != 0 ||
                fabsf(view.camera.col[2].y + sine(GET(rig.world, Player, player)->pitch)) > 1e-5f ||
                view.field_of_view != config_video(rig.world->config)->field_of_view;
        }
        CHECK(moved == i % 2, "%s", acts[i / 2]);
        rig_stop(&rig);
    }
}

// A golem to the north, which makes one move as soon as it has a target.
static Rig start_move(const char *move, const char *place)
{
    Text config = {0};
    text_format(&config,
                "[trial]\nextends = move\nwindup_time = 1\n%s\n"
                "[performer]\nextends = golem\nbrain = test\nmodel = moss_keeper\naggro_range = "
                "20\ntitle = The Performer\n",
                move);
    Rig rig = rig_start((RigDesc){
        .config = config.bytes,
        .brain =
            "extends golem\nstate chase\n  to strike when time > 0\nstate strike\n  enter perform "
            "trial\n  do brace\n  pose slam\n  to chase when time > 9\n"});
    text_free(&config);
    run(&rig, "god on\nlook 0 -20\nspawn performer ahead %s as g", place);
    assert_true(seconds_until(&rig, "g", "strike", 3) < 3);
    return rig;
}

TEST(a_mark_covers_the_ground_that_its_move_strikes)
{
    static const char *const moves[] = {"pattern = patch\nradius = 2", "pattern = line\nrange = 9",
                                        "pattern = arc\nrange = 7\nangle = 100"};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        Rig rig = start_move(moves[i], "5");
        run(&rig, "wait 0.5");
        const View view = view_of(&rig);
        const Zone zone = zone_of(rig.world, OWNER(rig.world, Hazard, 0));
        Gizmos drawn = {0};
        ground_marks_add(&drawn.sight, &view);
        Random random = random_stream(1, 1);
        int inside = 0;
        for (int trial = 0; trial < 400; trial++) {
            const Vec2 point = vec2_add(flat(view.eye), (Vec2){random_between(&random, -7, 7),
                                                               random_between(&random, -7, 7)});
            bool is_alike = true; // all round it, so that it is not on the rim
            for (int yaw = 0; yaw < 360; yaw += 45)
                is_alike &= zone_covers(&zone, vec2_along(point, yaw_direction((float)yaw), 0.25f),
                                        0) == zone_covers(&zone, point, 0);
            CHECK(!is_alike || is_drawn(&drawn, point) == zone_covers(&zone, point, 0), "%s",
                  moves[i]);
            inside += is_drawn(&drawn, point);
        }
        assert_true(inside > 10);
        gizmos_free(&drawn);
        rig_stop(&rig);
    }
}

TEST(the_warning_underfoot_grows_and_ends_when_the_player_steps_out)
{
    Rig rig = start_move("pattern = patch", "5");
    run(&rig, "wait 0.1");
    View view = view_of(&rig);
    const float early = ground_marks_peril(&view);
    run(&rig, "wait 0.6");
    assert_true(early > 0 && ground_marks_peril(&view) > early);
    run(&rig, "tp 20 20");
    assert_true(ground_marks_peril(&view) == 0);
    rig_stop(&rig);
}

TEST(a_gesture_lands_as_its_move_strikes)
{
    Rig rig = start_move("windup_time = 1.7", "5");
    Model model;
    assert_true(
        model_read(GOLEMWOOD_SOURCE_DIR "/assets/models/moss_keeper.model", &model, &(Error){0}));
    run(&rig, "step %d",
        zone_of(rig.world, OWNER(rig.world, Hazard, 0)).strikes_at - rig.world->tick);
    const View view = view_of(&rig);
    Pose drawn;
    Pose blow;
    pose_begin(&drawn, &model, model.bone_count);
    pose_begin(&blow, &model, model.bone_count);
    animate_pose(&view, named(&rig, "g"), &drawn);
    pose_add(&blow, CLIP_SLAM, 0.5f, 1);
    for (int bone = 0; bone < model.bone_count; bone++)
        CHECK_NEAR(drawn.channels[bone][CHANNEL_PITCH], blow.channels[bone][CHANNEL_PITCH], 2);
    model_free(&model);
    rig_stop(&rig);
}

TEST(a_titled_creature_is_announced_once_as_it_wakes_and_again_as_it_falls)
{
    Rig rig = start_move("", "5");
    Banners banners = {0};
    Duel duel = {0};
    for (int i = 0; i < 4; i++) {
        run(&rig, i == 2 ? "kill g\nwait 0.5" : "wait 0.5");
        const View view = view_of(&rig);
        duel_follow(&duel, rig.world, view.player);
        banners.age = 1;
        banners_read(&banners, &view, &duel);
        assert_int_equal(banners.age == 0, i == 0 || i == 2);
        assert_int_equal(banners.count, 1);
        assert_string_equal(banners.waiting[0].title, "The Performer");
        assert_string_equal(banners.waiting[0].line, i < 2 ? "wakes" : "has fallen");
    }
    rig_stop(&rig);
}

TEST(only_the_nearest_of_a_horde_keep_their_models)
{
    Rig rig = rig_start((RigDesc){0});
    for (int distance = 12; distance < 42; distance += 3)
        run(&rig, "spawn ashling ahead %d", distance);
    for (int row = 0; row < creature_count(rig.world); row++)
        ADD(rig.world, Raider, creature_in_row(rig.world, row));
    View view = view_of(&rig);
    horde_set_range(&view, 4, 0);
    for (int row = 0; row < creature_count(rig.world); row++) {
        const Entity ashling = creature_in_row(rig.world, row);
        assert_int_equal(horde_has(&view, ashling),
                         distance_between(rig.world, view.player, ashling) > 22.5f);
    }
    rig_stop(&rig);
}

static void listen_for(Soundscape *scape, Rig *rig, int seconds)
{
    const Entity player = first_player(rig->world);
    for (int i = 0; i < 4 * seconds; i++) {
        run(rig, "wait 0.25");
        soundscape_update(scape, rig->world, player, (Ears){eye_of(rig->world, player), 0}, 0.25f);
    }
}

TEST(a_creatures_music_plays_until_it_falls)
{
    Rig rig = start_move("", "5");
    Soundscape scape = {0};
    run(&rig, "set performer.music music_moss");
    listen_for(&scape, &rig, 2);
    assert_string_equal(scape.theme.name, "music_moss");
    assert_true(scape.levels[STREAM_THEME] == 1);
    run(&rig, "kill g");
    listen_for(&scape, &rig, 2);
    assert_true(scape.levels[STREAM_THEME] == 0);
    rig_stop(&rig);
}

TEST(a_few_raiders_do_not_roar_and_a_horde_does)
{
    Rig rig = rig_start((RigDesc){0});
    Soundscape scape = {0};
    run(&rig, "notarget on");
    for (int count = 5; count <= 200; count += 195) {
        run(&rig, "spawn ashling %d ahead 20", count);
        for (int row = 0; row < creature_count(rig.world); row++)
            if (!HAS(rig.world, Raider, creature_in_row(rig.world, row)))
                ADD(rig.world, Raider, creature_in_row(rig.world, row));
        listen_for(&scape, &rig, 1);
        assert_int_equal(scape.levels[STREAM_HORDE] > 0.1f, count > 5);
    }
    rig_stop(&rig);
}
