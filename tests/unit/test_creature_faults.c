// The faults that creatures have in games of this kind, each tried on every species that it could
// befall.
#include "runner/test.h"
#include "support/invariants.h"
#include "support/maps.h"

static const char *pursuing(const Rig *rig, const char *species)
{
    return kind_can(kind_named(rig, species), TRAIT_GAZES) ? "battle" : "chase";
}

// Has it go for the player from anywhere, for as long as it takes.
static void set_on_player(Rig *rig, const char *species)
{
    run(rig, "god on\nset %s.aggro_range 100\nset %s.needs_sight false\nset %s.memory 100", species,
        species, species);
    if (kind_can(kind_named(rig, species), TRAIT_CREEPS))
        run(rig, "set %s.sprint_range 100\nset %s.inland_range 100", species, species);
    ARRAY_PUSH(rig->world->blows,
               (Blow){.striker = first_player(rig->world), .target = named(rig, "c")});
    run(rig, "step 2");
}

static void run_checked(Rig *rig, float seconds)
{
    for (Tick tick = 0; tick < ticks_in(seconds); tick++) {
        world_step(rig->world);
        check_bodies(rig->world);
    }
}

TEST(no_blow_passes_a_wall_or_a_corner_either_way)
{
    EACH_WITH (species, all_species)
        for (int corner = 0; corner < 2; corner++) {
            Rows rows = rows_filled('.');
            for (int i = 0; i < MAP_SIDE; i++)
                rows_fill(&rows, corner ? i : 31, corner ? 63 - i : i, corner ? i : 31,
                          corner ? 63 - i : i, '@');
            Rig rig = rig_start((RigDesc){.rows = rows.text});
            run(&rig, "set pickaxe.reach 20\ntp 32.5 32.5\nspawn %s at 30.9 %g as c", species,
                corner ? 30.9 : 32.5);
            if (kind_can(kind_named(&rig, species), TRAIT_FIGHTS)) {
                run(&rig, "set %s.attack_range 20", species);
                set_on_player(&rig, species);
            }
            rig.cursor = rig.world->events.count;
            for (int i = 0; i < 40; i++)
                run(&rig, "look at c\ntap attack\nwait 0.2");
            for (const Event *event; (event = events_next(&rig.world->events, &rig.cursor));)
                CHECK(event->type != EVENT_HIT, "%s, corner %d: %u struck", species, corner,
                      event->id);
            rig_stop(&rig);
        }
}

// Returns how often it changed between two different states.
static int sway(Rig *rig, Vec2 about)
{
    int changes = 0;
    for (int i = 0; i < 30 * 4; i++) {
        run(rig, "tp %g %g\nwait 0.25", (double)about.x, (double)about.z + (i % 2 ? 0.05 : -0.05));
        for (const Event *event; (event = events_next(&rig->world->events, &rig->cursor));)
            changes += event->type == EVENT_STATE && event->id == named(rig, "c").id &&
                       event->state.from != event->state.to &&
                       event->state.reason.rule != RULE_TIME_UP;
    }
    return changes;
}

TEST(swaying_across_an_edge_does_not_make_it_flap)
{
    EACH_WITH (species, fighters)
        for (int variant = 0; variant < 6; variant++) {
            Rig rig = rig_start((RigDesc){0});
            const Kind kind = *kind_named(&rig, species);
            const float edges[] = {kind.senses.aggro_range,
                                   kind.weapon.attack_range + kind.radius + 0.35f,
                                   kind.senses.aggro_range + kind.pursuit.give_up_margin};
            run(&rig, "god on\ntp 64 120\nspawn %s at 64 40 facing 180 as c", species);
            if (variant >= 3)
                run(&rig, "set %s.walk_speed 0\nset %s.run_speed 0\n%s%s%s", species, species,
                    kind_can(&kind, TRAIT_CREEPS) ? "set " : "# ", species, ".stalk_speed 0");
            run(&rig, "tp 64 %g\nwait 0.2", variant % 3 == 2 ? 43.5 : 120);
            const int changes = sway(&rig, (Vec2){64, 40 + edges[variant % 3]});
            CHECK(changes <= 4, "%s, variant %d: %d changes", species, variant, changes);
            rig_stop(&rig);
        }
}

TEST(swaying_across_the_leash_does_not_make_a_golem_flap)
{
    for (int step = -4; step <= 8; step++) {
        Rig rig = rig_start((RigDesc){0});
        const float edge = 64 + (float)step / 2;
        run(&rig, "god on\nspawn golem at 64 40 as c");
        for (int i = 0;
             i < 100 && !is_in(&rig, "c", "return") && place_of(&rig, "c").z + 3.5f < edge; i++)
            run(&rig, "tp 64 %g\nwait 0.1", (double)place_of(&rig, "c").z + 3.5);
        rig.cursor = rig.world->events.count;
        const int changes = sway(&rig, (Vec2){64, edge});
        CHECK(changes <= 3, "at %g: %d changes", (double)edge, changes);
        rig_stop(&rig);
    }
}

static void hammer(Rig *rig, float seconds, bool follows)
{
    for (int i = 0; i < (int)(seconds * 5) && is_alive(rig->world, named(rig, "c")); i++)
        run(rig, "look at c\ntap attack\n%s forward\nwait 0.2",
            follows && distance_between(rig->world, first_player(rig->world), named(rig, "c")) > 3
                ? "press"
                : "release");
}

TEST(there_is_no_free_kill_from_a_pillar_or_across_a_moat)
{
    EACH_WITH (species, fighters)
        for (int moat = 0; moat < 2; moat++) {
            Rows rows = rows_filled('.');
            rows_fill(&rows, 30, 30, 34, 34, moat ? 'W' : '.');
            rows_fill(&rows, 32, 32, 32, 32, moat ? '.' : '@');
            Rig rig = rig_start((RigDesc){.rows = rows.text});
            run(&rig,
                "god on\nset pickaxe.reach 5\ntp 32.5 32.5\nspawn %s at 32.5 35.8 facing 0 as c",
                species);
            strike(&rig, "c");
            hammer(&rig, 90, false);
            CHECK(is_alive(rig.world, named(&rig, "c")) || count_events(&rig, "c", EVENT_HIT) > 0,
                  "%s, moat %d", species, moat);
            rig_stop(&rig);
        }
}

TEST(there_is_no_free_kill_at_the_leash_or_on_the_way_home)
{
    for (int follows = 0; follows < 2; follows++) {
        Rig rig = rig_start((RigDesc){0});
        run(&rig, "god on\nspawn golem at 64 40 as c");
        for (int i = 0; i < 200 && !is_in(&rig, "c", "return"); i++)
            run(&rig, "tp 64 %g\nwait 0.1", (double)place_of(&rig, "c").z + 3.3);
        assert_true(is_in(&rig, "c", "return"));
        hammer(&rig, 30, follows);
        if (follows)
            assert_true(count_events(&rig, "c", EVENT_HIT) >= 3);
        else
            run(&rig, "expect c.hp == 300\nexpect c.state == idle");
        rig_stop(&rig);
    }
}

TEST(a_blow_from_beyond_its_senses_is_answered)
{
    EACH_WITH (species, all_species) {
        Rig rig = rig_start((RigDesc){0});
        run(&rig, "set pickaxe.reach 60\nset pickaxe.damage 1\nspawn %s ahead 40 facing 0 as c",
            species);
        strike(&rig, "c");
        const bool fights = kind_can(kind_named(&rig, species), TRAIT_FIGHTS);
        CHECK(seconds_until(&rig, "c", fights ? pursuing(&rig, species) : "flee", 0.2f) <= 0.2f,
              "%s", species);
        run(&rig, "wait 2.4\nexpect distance.player.c %s", fights ? "< 37" : "> 43");
        rig_stop(&rig);
    }
}

// It is allowed twice the time that the shortest path would take, and `patience` more.
static void check_arrival(Rig *rig, const char *species, float patience)
{
    const Vec2 from = place_of(rig, "c");
    const Vec2 to = place_of(rig, "player");
    const Kind *kind = kind_named(rig, species);
    const float speed = kind->gait.run_speed;
    run(rig, "path %d %d %d %d %s", (int)from.x, (int)from.z, (int)to.x, (int)to.z, species);
    const float allowed =
        2 * (float)cJSON_GetObjectItem(rig->reply, "length")->valuedouble / speed + patience;
    set_on_player(rig, species);
    const Tick began = rig->world->tick;
    while (!is_in(rig, "c", "attack") && seconds_since(rig->world, began) < allowed)
        run_checked(rig, TICK_SECONDS);
    CHECK(is_in(rig, "c", "attack"), "%s from %g %g has got to %g %g in %g s", species,
          (double)from.x, (double)from.z, (double)place_of(rig, "c").x,
          (double)place_of(rig, "c").z, (double)allowed);
}

TEST(the_widest_rounds_an_obstacle_from_any_heading)
{
    static const char *const species_tried[] = {"giant",     "golem",    "tiger",
                                                "crocodile", "sentinel", NULL};
    Rows rows = rows_filled('.');
    rows_fill(&rows, 29, 29, 34, 34, '@');
    EACH_WITH (species, species_tried)
        for (int heading = 0; heading < 360; heading += soak(50, 5)) {
            Rig rig = rig_start(
                (RigDesc){.rows = rows.text, .config = "[giant]\nextends = golem\nradius = 2\n"});
            const Vec2 offset = vec2_scale(yaw_direction((float)heading), 11);
            run(&rig, "tp %g %g\nspawn rock at 27.3 32.2\nspawn %s at %g %g as c",
                32 - (double)offset.x, 32 - (double)offset.z, species, 32 + (double)offset.x,
                32 + (double)offset.z);
            check_arrival(&rig, species, 0);
            rig_stop(&rig);
        }
}

TEST(a_fast_creature_that_turns_slowly_arrives_and_crosses_nothing)
{
    Rows rows = rows_filled('.');
    rows_fill(&rows, 20, 0, 20, 50, '@');
    rows_fill(&rows, 35, 12, 35, 63, '@');
    EACH_WITH (species, fighters) {
        Rig rig = rig_start((RigDesc){.rows = rows.text});
        run(&rig, "set %s.run_speed %g\nset %s.turn_speed 30", species,
            10 * (double)kind_named(&rig, species)->gait.run_speed, species);
        run(&rig, "tp 50.5 40.5\nspawn %s at 8.5 8.5 facing 0 as c", species);
        check_arrival(&rig, species, 24);
        rig_stop(&rig);
    }
}

TEST(it_gives_up_on_the_unreachable_and_says_why)
{
    Rows rows = rows_filled('.');
    rows_fill(&rows, 28, 28, 36, 36, '@');
    rows_fill(&rows, 29, 29, 35, 35, '.');
    EACH_WITH (species, fighters) {
        Rig rig = rig_start((RigDesc){.rows = rows.text});
        run(&rig, "spawn %s at 32 45 as c", species);
        set_on_player(&rig, species);
        run(&rig, "set %s.memory 3\nwait 4.5", species);
        bool said = false;
        for (const Event *event; (event = events_next(&rig.world->events, &rig.cursor));)
            said |= event->type == EVENT_STATE && event->state.reason.rule == RULE_UNREACHABLE;
        CHECK(said, "%s", species);
        CHECK(seconds_until(&rig, "c", pursuing(&rig, species), 30) > 30, "%s tries again",
              species);
        rig_stop(&rig);
    }
}

TEST(a_golem_whose_home_is_built_over_settles_beside_it)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig,
        "god on\nspawn golem at 64 40 as c\nset golem.aggro_range 30\nwait 5\nspawn rock at 64 40");
    run(&rig, "set golem.aggro_range 4\ntp 64 100");
    assert_true(seconds_until(&rig, "c", "idle", 10) < 10);
    assert_int_equal(GET(rig.world, History, named(&rig, "c"))->latest.reason.rule,
                     RULE_HOME_BLOCKED);
    assert_true(vec2_distance(place_of(&rig, "c"), (Vec2){64, 40}) < 2);
    check_bodies(rig.world);
    rig_stop(&rig);
}

TEST(nothing_falls_or_drowns_by_its_own_steps)
{
    Rows rows = rows_filled('W');
    rows_fill(&rows, 26, 26, 38, 38, '.');
    EACH_WITH (species, all_species) {
        Rig rig = rig_start((RigDesc){.rows = rows.text});
        Terrain *terrain = rig.world->terrain;
        const Area chasm = {{36, 0}, {MAP_SIDE, MAP_SIDE}};
        AREA_EACH (at, chasm)
            terrain->heights[at.z * (MAP_SIDE + 1) + at.x] = -6;
        const Area all = terrain_area(terrain);
        AREA_EACH (cell, all)
            terrain_change_cell(terrain, cell, terrain_flags(terrain, cell) & CELL_POOL);
        run(&rig,
            "step\ngod on\nset pickaxe.damage 0\nset pickaxe.reach 30\nset pickaxe.knockback "
            "5\nspawn %s 5 at 30 32 spread 3 as c",
            species);
        for (int round = 0; round < soak(6, 60); round++) {
            run(&rig, "tp %d 32\nlook at c\ntap attack", round % 2 ? 22 : 27);
            run_checked(&rig, 6);
        }
        assert_true(place_of(&rig, "c").x < 35);
        rig_stop(&rig);
    }
}

TEST(prey_struck_in_a_pocket_gets_out)
{
    EACH_WITH (species, weak_animals)
        for (int seed = 0; seed < soak(4, 60); seed++) {
            const int width = 3 + seed % 4;
            Rows rows = rows_filled('.');
            rows_fill(&rows, 29, 27, 30 + width, 31, '@');
            rows_fill(&rows, 30, 28, 29 + width, 31, '.');
            Rig rig = rig_start((RigDesc){.rows = rows.text, .seed = (uint64_t)seed});
            run(&rig, "set pickaxe.damage 1\ntp %g 31\nspawn %s at %g 29 facing 0 as c",
                30 + width / 2.0, species, 30 + width / 2.0);
            strike(&rig, "c");
            run_checked(&rig, kind_named(&rig, species)->flight.run_time);
            const Vec2 end = place_of(&rig, "c");
            CHECK(end.z > 32 || end.z < 27 || end.x < 29 || end.x > (float)(31 + width),
                  "%s, seed %d, is still at %g %g", species, seed, (double)end.x, (double)end.z);
            rig_stop(&rig);
        }
}

// Jitter is a step that undoes the one before.
static int count_reversals(Rig *rig, float seconds)
{
    enum { MOST = 64 };
    Vec2 before[MOST] = {{0}};
    int reversals = 0;
    for (Tick tick = 0; tick < ticks_in(seconds); tick++) {
        run_checked(rig, TICK_SECONDS);
        for (int row = 0; row < creature_count(rig->world); row++) {
            const Vec2 velocity =
                flat(GET(rig->world, Motion, creature_in_row(rig->world, row))->velocity);
            reversals += vec2_dot(velocity, before[row]) < -square(0.3f);
            before[row] = velocity;
        }
    }
    return reversals;
}

TEST(fifty_on_one_point_in_a_pen_spread_out_and_stay_in)
{
    Rows rows = rows_filled('.');
    rows_fill(&rows, 24, 24, 39, 39, '@');
    rows_fill(&rows, 25, 25, 38, 38, '.');
    EACH_WITH (species, all_species) {
        Rig rig = rig_start((RigDesc){.rows = rows.text});
        run(&rig, "god on\ntp 10 10\nspawn %s 50 at 30 30 as c", species);
        run_checked(&rig, 4);
        CHECK(worst_overlap(rig.world) < 0.15f, "%s overlap by %g", species,
              (double)worst_overlap(rig.world));
        run(&rig, "tp 37 37");
        for (int row = 0; row < 50; row++)
            ARRAY_PUSH(rig.world->blows, (Blow){.striker = first_player(rig.world),
                                                .target = creature_in_row(rig.world, row)});
        const int reversals = count_reversals(&rig, 8);
        CHECK(reversals < 50 * 8 / 2, "%s reversed %d times", species, reversals);
        CHECK(worst_overlap(rig.world) < 0.15f, "panicked, %s overlap by %g", species,
              (double)worst_overlap(rig.world));
        for (int row = 0; row < 50; row++) {
            const vec3s at = position_of(rig.world, creature_in_row(rig.world, row));
            assert_true(at.x > 25 && at.x < 39 && at.z > 25 && at.z < 39);
        }
        rig_stop(&rig);
    }
}

TEST(an_awkward_spawn_goes_to_the_nearest_free_spot)
{
    Rows rows = rows_filled('.');
    rows_fill(&rows, 10, 0, 10, 63, '@');
    rows_fill(&rows, 40, 40, 45, 45, 'W');
    EACH_WITH (species, all_species) {
        Rig rig = rig_start((RigDesc){.rows = rows.text});
        const float radius = kind_named(&rig, species)->radius;
        run(&rig, "spawn %s ahead 0 as c", species);
        CHECK_NEAR(vec2_distance(place_of(&rig, "c"), place_of(&rig, "player")), radius + 0.35f,
                   0.05);
        run(&rig, "spawn rock at 20 20\nspawn %s at 20 20 as c", species);
        CHECK_NEAR(vec2_distance(place_of(&rig, "c"), (Vec2){20, 20}), radius + 0.9f, 0.05);
        run(&rig, "spawn %s at 9.95 20 as c", species);
        CHECK_NEAR(place_of(&rig, "c").x, 10 - radius, 0.05);
        run(&rig, "spawn %s at 10.5 20\nspawn %s at 43 43\nspawn %s at 64 64\nlook 0 90\nspawn %s",
            species, species, species, species);
        run(&rig, "spawn %s at 50.25 12.75 as c\nexpect c.x == 50.25\nexpect c.z == 12.75",
            species);
        run_checked(&rig, 1);
        rig_stop(&rig);
    }
}

// A window's frames only decide how many ticks run together, and tests/window checks that too.
TEST(how_ticks_are_grouped_changes_nothing)
{
    static const int groups[] = {1, 6, 120};
    uint64_t hashes[COUNT_OF(groups)];
    for (int i = 0; i < COUNT_OF(groups); i++) {
        Rig rig = rig_start((RigDesc){0});
        EACH_WITH (species, all_species)
            run(&rig, "spawn %s 2 ahead 8 spread 6", species);
        run(&rig, "press forward\npress turn_right\ntap jump");
        for (int tick = 0; tick < 240; tick += groups[i])
            run(&rig, "step %d", groups[i]);
        hashes[i] = world_hash(rig.world);
        rig_stop(&rig);
    }
    assert_true(hashes[0] == hashes[1] && hashes[0] == hashes[2]);
}

// The mean of their moves must be within three standard errors of none.
TEST(ten_minutes_of_wandering_has_no_drift)
{
    static const char *const wanderers[] = {"pig",   "deer",      "rabbit", "crab",
                                            "tiger", "crocodile", NULL};
    enum { MOST = 64 };
    const int count = soak(16, MOST);
    EACH_WITH (species, wanderers) {
        Rig rig =
            rig_start((RigDesc){.config = "[world]\npeaceful = true\n[deer]\nherd_range = 0\n"});
        run(&rig, "kill player\nspawn %s %d at 64 64 spread 10 facing 0\nwait 600", species, count);
        Vec2 sum = {0, 0};
        float squares = 0;
        for (int row = 0; row < count; row++) {
            const Vec2 moved = vec2_sub(
                flat(position_of(rig.world, creature_in_row(rig.world, row))), (Vec2){64, 64});
            sum = vec2_add(sum, moved);
            squares += vec2_dot(moved, moved);
        }
        CHECK(squares > 100 * (float)count, "%s hardly wander", species);
        CHECK(vec2_length(sum) < 3 * sqrtf(squares / 2), "%s drift by %g %g", species,
              (double)sum.x / count, (double)sum.z / count);
        rig_stop(&rig);
    }
}

TEST(a_creature_gets_through_a_gap_that_is_exactly_its_width)
{
    for (int width = 1; width <= 2; width++)
        for (int seed = 0; seed < soak(12, 200); seed++) {
            Rows rows = rows_filled('.');
            rows_fill(&rows, 0, 30, 63, 31, '@');
            rows_fill(&rows, 30, 30, 29 + width, 31, '.');
            Rig rig = rig_start((RigDesc){.rows = rows.text, .seed = (uint64_t)seed});
            run(&rig,
                "god on\ntp 33 38\nset golem.radius %g\nset golem.needs_sight off\nset "
                "golem.aggro_range 40\nspawn golem at 30 25 spread 4 as g",
                width / 2.0);
            CHECK(seconds_until(&rig, "g", "attack", 12) < 12, "width %d, seed %d", width, seed);
            check_bodies(rig.world);
            rig_stop(&rig);
        }
}
