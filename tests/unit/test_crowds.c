// Speed must not be bought with worse behaviour. These print what they measure.
#include <string.h>

#include "runner/test.h"
#include "sim/change/death.h"
#include "sim/change/intent.h"
#include "support/invariants.h"
#include "support/maps.h"

static const char chasers[] = "[chaser]\nextends = golem\nradius = 0.4\nwalk_speed = "
                              "3.5\nrun_speed = 3.5\naggro_range = 400\nneeds_sight = false\n";

static void run_checked(Rig *rig, int seconds)
{
    for (int i = 0; i < seconds * 4; i++) {
        run(rig, "wait 0.25");
        check_bodies(rig->world);
    }
}

static int count_within(const Rig *rig, float distance)
{
    int count = 0;
    for (int row = 0; row < creature_count(rig->world); row++)
        count += distance_between(rig->world, first_player(rig->world),
                                  creature_in_row(rig->world, row)) < distance;
    return count;
}

// The mean distance that a creature travels in a second, whether or not it gets anywhere.
static float restlessness(Rig *rig)
{
    const int count = creature_count(rig->world);
    float travelled = 0;
    for (int tick = 0; tick < TICK_RATE; tick++) {
        world_step(rig->world);
        for (int row = 0; row < count; row++)
            travelled += glms_vec3_norm(
                             GET(rig->world, Motion, creature_in_row(rig->world, row))->velocity) *
                         TICK_SECONDS;
    }
    return travelled / (float)count;
}

TEST(a_horde_surrounds_the_player_without_stacking_and_comes_to_rest)
{
    const int count = soak(400, 3000);
    Rig rig = rig_start((RigDesc){.config = chasers});
    run(&rig, "god on\nspawn chaser %d at 64 64 spread 55", count);
    run_checked(&rig, soak(22, 30));
    const float packed = 0.4f * sqrtf((float)count / 0.5f) + 2; // bodies cover half of such a disc
    const int arrived = count_within(&rig, packed);
    const float moving = restlessness(&rig);
    int attackers[4] = {0};
    for (int row = 0; row < count; row++) {
        const Entity chaser = creature_in_row(rig.world, row);
        attackers[(int)(GET(rig.world, Body, chaser)->yaw / 90)] +=
            GET(rig.world, Machine, chaser)->state == state_called(rig.world, "attack");
    }
    print_message("%d of %d arrived, worst overlap %.1f%%, moving %.3f m/s\n", arrived, count,
                  (double)worst_overlap(rig.world) * 100, (double)moving);
    assert_true(arrived >= count * 99 / 100);
    assert_true(worst_overlap(rig.world) < 0.1f);
    assert_true(moving < 0.15f);
    for (int side = 0; side < COUNT_OF(attackers); side++)
        assert_true(attackers[side] >= 2);
    rig_stop(&rig);
}

TEST(a_horde_flows_through_a_gap_and_never_through_the_wall)
{
    static const char *const species_tried[] = {"chaser", "golem", NULL};
    Rows rows = rows_filled('.');
    rows_fill(&rows, 0, 30, 63, 30, '@');
    rows_fill(&rows, 10, 30, 12, 30, '.');
    EACH_WITH (species, species_tried) {
        Rig rig = rig_start((RigDesc){.rows = rows.text, .config = chasers});
        const int count = species[0] == 'c' ? 200 : 60;
        run(&rig,
            "god on\nset golem.aggro_range 400\nset golem.needs_sight false\ntp 40 50\nspawn %s %d "
            "at 40 14 spread 13",
            species, count);
        run_checked(&rig, 70);
        const int arrived = count_within(&rig, 12);
        print_message("%d of %d %ss came through\n", arrived, count, species);
        assert_true(arrived >= count * 98 / 100);
        rig_stop(&rig);
    }
}

TEST(a_horde_fills_the_room_between_a_gap_and_a_player_just_beyond_it)
{
    Rows rows = rows_filled('.');
    rows_fill(&rows, 0, 40, 63, 41, '@');
    rows_fill(&rows, 31, 40, 32, 41, '.');
    Rig rig = rig_start((RigDesc){.rows = rows.text});
    run(&rig, "god on\nset golem.aggro_range 60\nset golem.needs_sight false\ntp 31 48\n"
              "spawn golem 150 at 32 21 spread 14");
    run_checked(&rig, 70);
    int through = 0;
    for (int row = 0; row < creature_count(rig.world); row++)
        through += CREATURES(rig.world, Body)[row].position.z > 42;
    print_message("%d came through\n", through);
    assert_true(through >= 25);
    rig_stop(&rig);
}

TEST(one_that_queues_behind_another_in_a_gap_does_not_walk_in_circles)
{
    Random random = random_stream(1, 0);
    for (int i = 0; i < soak(12, 200); i++) {
        Rig rig = rig_start((RigDesc){.seed = (uint64_t)i});
        const float player_x = random_between(&random, 44.2f, 45.8f);
        const float player_z = random_between(&random, 49, 49.8f);
        run(&rig, "god on\nset golem.knockback 0\nset golem.smash_damage 0\n"
                  "set golem.aggro_range 15\nfill fence 0 47 43 47\nfill fence 46 47 127 47");
        run(&rig, "tp %s %s\nspawn golem at 45.1 47.6\nspawn golem at 45 45 spread 1.5\nwait 40",
            number_text(player_x).text, number_text(player_z).text);
        check_watchdog(&rig);
        rig_stop(&rig);
    }
}

TEST(one_whose_destination_is_just_inside_a_neighbour_does_not_shake_there)
{
    static const float depths[] = {0.008f, 0.03f, 0.052f, 0.06f, 0.08f, 0.12f, 0.18f, 0.25f, 0.4f};
    enum { YAWS = 12 };
    for (int i = 0; i < YAWS * COUNT_OF(depths); i++) {
        const int yaw = i % YAWS * 360 / YAWS;
        const float depth = depths[i / YAWS];
        Rig rig = rig_start((RigDesc){0});
        run(&rig, "notarget on\nspawn %s at 30 30 as a\nspawn crocodile at 40 40 as b",
            i % 2 ? "sentinel" : "crocodile");
        World *world = rig.world;
        const Vec2 other = place_of(&rig, "b");
        const Vec2 way = yaw_direction((float)yaw);
        Actor actor = actor_of(world, named(&rig, "a"));
        const float touching = actor.kind->radius + kind_of(world, named(&rig, "b"))->radius;
        actor.body->position = at_height(vec2_along(other, way, -touching), 0);
        actor.body->yaw = (float)yaw;
        actor_go_to(&actor, vec2_along(other, way, depth - touching), actor.kind->gait.walk_speed);
        for (int row = 0; row < creature_count(world); row++)
            CREATURES(world, Turn)[row].thinks_at = LAST_TICK;
        run(&rig, "wait 2");
        actor = actor_of(world, actor.entity);
        CHECK(actor_has_stopped(&actor, 1),
              "facing %d and %g m short, it has neither arrived nor given up", yaw, (double)depth);
        rig_stop(&rig);
    }
}

TEST(a_chaser_does_not_shove_at_a_trunk_to_stand_where_it_last_saw_its_target)
{
    for (int yaw = 0; yaw < 360; yaw += 30) {
        Rig rig = rig_start((RigDesc){0});
        run(&rig, "god on\nset golem.radius 0.45\nset golem.aggro_range 20\nset golem.memory "
                  "60\nset golem.smash_damage 0\n"
                  "fill stone_wall 24 28 26 32 hollow\nspawn tree at 30.5 30.5\ntp 33 30.5\nspawn "
                  "golem at 40 30.5 as g\nwait 1\ntp 25.5 30.5\nwait 0.5\nexpect g.state == chase");
        const Entity golem = named(&rig, "g");
        GET(rig.world, Mind, golem)->last_known =
            at_height(vec2_along((Vec2){30.5f, 30.5f}, yaw_direction((float)yaw), 0.55f), 0);
        run(&rig, "wait 28\nexpect g.state == chase");
        assert_true(vec2_distance(place_of(&rig, "g"), (Vec2){30.5f, 30.5f}) < 1.5f);
        check_watchdog(&rig);
        rig_stop(&rig);
    }
}

TEST(an_animal_strolls_out_of_a_nook_from_which_no_straight_line_leads)
{
    Rows rows = rows_filled('.');
    rows_fill(&rows, 28, 28, 32, 31, '@');
    rows_fill(&rows, 30, 29, 30, 30, '.');
    rows_fill(&rows, 30, 30, 32, 30, '.');
    Rig rig = rig_start((RigDesc){.rows = rows.text});
    run(&rig, "notarget on\nspawn deer at 30.45 29.45 as d");
    float furthest = 0;
    for (int second = 0; second < 60; second++) {
        run(&rig, "wait 1");
        furthest = max_float(furthest, vec2_distance(place_of(&rig, "d"), (Vec2){30.45f, 29.45f}));
    }
    CHECK(furthest > 2, "it got %g m", (double)furthest);
    rig_stop(&rig);
}

TEST(every_chaser_that_can_arrive_does_so_on_any_map)
{
    int able = 0;
    int arrived = 0;
    for (int seed = 0; seed < soak(3, 100); seed++) {
        Random random = random_stream((uint64_t)seed, 2);
        const Rows rows = rows_random(&random);
        Rig rig =
            rig_start((RigDesc){.rows = rows.text, .config = chasers, .seed = (uint64_t)seed});
        run(&rig, "god on\nspawn chaser 150 at 32 32 spread 46");
        const NavMap *map = nav_map(rig.world->nav, (BodyClass){.span = 1});
        // Each is taken away as it arrives, so that none has to queue.
        for (int row = 0; row < 150; row++)
            able +=
                nav_region(
                    map, cell_at(flat(position_of(rig.world, creature_in_row(rig.world, row))))) ==
                nav_region(map, cell_at(place_of(&rig, "player")));
        for (int tenth = 0; tenth < 500; tenth++) {
            Entities there = {0};
            run(&rig, "wait 0.1");
            for (int row = 0; row < creature_count(rig.world); row++)
                if (GET(rig.world, Machine, creature_in_row(rig.world, row))->state ==
                    state_called(rig.world, "attack"))
                    ARRAY_PUSH(there, creature_in_row(rig.world, row));
            death_execute(rig.world, &there, true);
            arrived += there.count;
            ARRAY_FREE(there);
        }
        rig_stop(&rig);
    }
    print_message("%d of %d arrived\n", arrived, able);
    assert_true(arrived * 1000 >= able * 998);
}

TEST(nobody_waits_long_for_a_route)
{
    Random random = {3};
    const Rows rows = rows_random(&random);
    Rig rig = rig_start((RigDesc){.rows = rows.text, .config = chasers});
    enum { COUNT = 1500 };
    int waited[COUNT] = {0};
    int longest = 0;
    run(&rig,
        "god on\nnoclip on\nset player.turn_speed 25\npress forward\npress turn_right\nspawn "
        "chaser %d at 32 32 spread 46",
        COUNT);
    for (int tick = 0; tick < 4 * TICK_RATE; tick++) {
        world_step(rig.world);
        for (int row = 0; row < COUNT; row++) {
            waited[row] = ROW(rig.world, Route, row)->wanted ? waited[row] + 1 : 0;
            longest = max_int(longest, waited[row]);
        }
    }
    print_message("the longest wait was %d ticks\n", longest);
    assert_true(longest <= TICK_RATE / 2);
    rig_stop(&rig);
}

TEST(routes_are_renewed_when_a_cell_closes_or_opens)
{
    Rows rows = rows_filled('.');
    rows_fill(&rows, 0, 30, 63, 30, '@');
    rows_fill(&rows, 31, 30, 32, 30, '.');
    rows_fill(&rows, 60, 30, 62, 30, '.');
    for (int count = 1; count <= 61; count += 60) {
        Rig rig = rig_start((RigDesc){.rows = rows.text, .config = chasers});
        run(&rig,
            "god on\nset chaser.repath_interval 60\ntp 32 45\nspawn chaser %d at 25 10 spread 7 as "
            "c\nwait 1.5",
            count);
        const float before = place_of(&rig, "c").x;
        run(&rig, "spawn rock at 32 30.5 as r\nwait 3");
        assert_true(GET(rig.world, Motion, named(&rig, "c"))->velocity.x > 2 &&
                    place_of(&rig, "c").x > before + 5);
        run(&rig, "kill r\nwait 45");
        assert_int_equal(count_within(&rig, 7), count);
        for (const Event *event; (event = events_next(&rig.world->events, &rig.cursor));)
            assert_true(event->type != EVENT_STATE ||
                        event->state.to != state_called(rig.world, "return"));
        rig_stop(&rig);
    }
}

TEST(a_route_round_an_obstacle_does_not_follow_the_grid)
{
    Rows rows = rows_filled('.');
    rows_fill(&rows, 30, 20, 30, 40, '@');
    Rig rig = rig_start((RigDesc){.rows = rows.text, .config = chasers});
    run(&rig, "god on\ntp 56 31\nspawn chaser at 4 31 as c");
    assert_true(seconds_until(&rig, "c", "attack", 30) < 30);
    const float taut = 2 * hypotf(26, 10.5f) - 1.75f; // and along the grid it is 5 m more
    CHECK_NEAR(GET(rig.world, Motion, named(&rig, "c"))->stride, taut, 1.2);
    rig_stop(&rig);
}

TEST(a_radius_that_fits_nowhere_gives_a_warning_and_can_be_taken_back)
{
    Rows rows = rows_filled('.');
    for (int line = 0; line < MAP_SIDE; line += 5)
        rows_fill(&rows, 4, line, MAP_SIDE - 1, line, '@');
    Rig rig = rig_start((RigDesc){.rows = rows.text});
    run(&rig, "god on\nspawn golem 50 at 32 32 spread 25\nset golem.radius 1.5");
    assert_false(cJSON_HasObjectItem(rig.reply, "warnings"));
    run(&rig, "set golem.radius 3");
    assert_non_null(strstr(reply_string(&rig, "warnings"), "50 creatures are stuck"));
    run(&rig, "wait 1\nreset golem.radius\nwait 1\nexpect count.golem == 50");
    check_bodies(rig.world);
    rig_stop(&rig);
}
