// What is drawn on the ground agrees with the rules: sight, dials and the marks of moves.
#include <string.h>

#include "render/effects/ground_marks.h"
#include "render/effects/range_rings.h"
#include "render/gizmos/gizmos.h"
#include "render/ground/ground_paint.h"
#include "runner/test.h"
#include "sim/read_creature.h"
#include "sim/rules/perception.h"
#include "support/maps.h"
#include "support/views.h"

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

TEST(the_cover_is_made_again_when_furniture_is_put_in_or_beside_a_chunk)
{
    Rig rig = rig_start((RigDesc){0});
    const Area cells = {{0, 0}, {15, 15}};
    const uint32_t bare = ground_paint_tillage(rig.world, cells);
    run(&rig, "spawn bed at 16.5 8.5");
    const uint32_t with_bed = ground_paint_tillage(rig.world, cells);
    assert_int_not_equal(with_bed, bare);
    run(&rig, "spawn rug at 4.5 4.5");
    assert_int_not_equal(ground_paint_tillage(rig.world, cells), with_bed);
    rig_stop(&rig);
}
