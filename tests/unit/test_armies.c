// What makes a battle worth watching, and streams that meet. These print what they measure.
#include "runner/test.h"
#include "support/invariants.h"
#include "support/maps.h"

static const char soldiers[] =
    "[soldier]\nextends = golem\nradius = 0.4\nhp = 120\naggro_range = 100\ndrops = none\n";

static bool are_enemies(const World *world, Entity a, Entity b)
{
    return is_alive(world, a) && is_alive(world, b) &&
           kind_of(world, a)->stance.team != kind_of(world, b)->stance.team;
}

static bool has_enemy_in_reach(const World *world, Entity fighter)
{
    const Kind *kind = kind_of(world, fighter);
    for (int row = 0; row < creature_count(world); row++) {
        const Entity other = creature_in_row(world, row);
        if (are_enemies(world, fighter, other) &&
            distance_between(world, fighter, other) <
                2 * kind->radius + kind->weapon.attack_range / 2 &&
            blow_is_clear_from(world, fighter, position_of(world, fighter), other))
            return true;
    }
    return false;
}

enum { MOST_FIGHTERS = 1300, GLANCES = 4 }; // a second

// By the fighter's slot.
typedef struct Spectator {
    Entity targets[MOST_FIGHTERS];
    int idle_for[MOST_FIGHTERS]; // glances
    bool has_struck[MOST_FIGHTERS];
    int glances, swaps, longest_idle, strikers;
} Spectator;

// Returns whether both teams still stand.
static bool watch(const World *world, Spectator *seen)
{
    Entity last = NOBODY;
    bool goes_on = false;
    for (int row = 0; row < creature_count(world); row++) {
        const Entity fighter = creature_in_row(world, row);
        if (!is_alive(world, fighter))
            continue;
        const int i = fighter.slot;
        const Entity target = GET(world, Mind, fighter)->target;
        const bool strikes = GET(world, Machine, fighter)->state == state_called(world, "attack");
        seen->glances++;
        seen->swaps += target.id != seen->targets[i].id && is_alive(world, seen->targets[i]);
        seen->targets[i] = target;
        seen->idle_for[i] =
            !strikes && has_enemy_in_reach(world, fighter) ? seen->idle_for[i] + 1 : 0;
        seen->longest_idle = max_int(seen->longest_idle, seen->idle_for[i]);
        seen->strikers += strikes && !seen->has_struck[i];
        seen->has_struck[i] |= strikes;
        goes_on |= are_enemies(world, last, fighter);
        last = fighter;
    }
    return goes_on;
}

TEST(all_ranks_get_to_fight_among_obstacles_and_the_battle_ends)
{
    const int each = soak(100, 600);
    for (uint64_t seed = 1; seed <= (uint64_t)soak(2, 12); seed++) {
        Random random = random_stream(seed, 1);
        Rows rows = rows_filled('.');
        for (int box = 0; box < 50; box++) {
            const Cell at = {6 * random_below(&random, 10) + 3, 6 * random_below(&random, 10) + 3};
            rows_fill(&rows, at.x, at.z, at.x + random_below(&random, 3),
                      at.z + random_below(&random, 3), '@');
        }
        Rig rig = rig_start((RigDesc){.rows = rows.text, .config = soldiers, .seed = seed});
        run(&rig,
            "notarget on\ntp 0.5 0.5\nspawn soldier %d at 15 32 spread 14 with team=red\n"
            "spawn soldier %d at 49 32 spread 14 with team=blue",
            each, each);
        Spectator *seen = NEW(Spectator, 1);
        float overlap = 0;
        do {
            run(&rig, "wait %g", 1.0 / GLANCES);
            if (rig.world->tick % (10 * TICK_RATE) == 0) {
                check_bodies(rig.world);
                overlap = max_float(overlap, worst_overlap(rig.world));
            }
            CHECK(rig.world->tick < 300 * TICK_RATE, "seed %d: it does not end", (int)seed);
        } while (watch(rig.world, seen));
        const float swaps = (float)(GLANCES * seen->swaps) / (float)seen->glances;
        print_message("over in %d s; %d of %d struck; %.2f changes of target a second; idle for "
                      "%d glances at most; worst overlap %.1f%%\n",
                      rig.world->tick / TICK_RATE, seen->strikers, 2 * each, (double)swaps,
                      seen->longest_idle, (double)overlap * 100);
        assert_true(seen->strikers >= 2 * each * 9 / 10);
        assert_true(swaps < 0.4f);
        assert_true(seen->longest_idle <= GLANCES / 2);
        assert_true(overlap < 0.25f);
        free(seen);
        rig_stop(&rig);
    }
}

TEST(a_larger_army_flows_round_the_ends_of_a_line)
{
    Rig rig = rig_start((RigDesc){.config = soldiers});
    run(&rig, "notarget on\nspawn soldier 200 at 40 64 spread 9 with team=red hp=9999");
    for (int i = 0; i < 20; i++)
        run(&rig, "spawn soldier at 70 %d with team=blue hp=9999 walk_speed=0 run_speed=0", 54 + i);
    run(&rig, "wait 30");
    int behind = 0;
    for (int row = 0; row < creature_count(rig.world); row++)
        behind += CREATURES(rig.world, Body)[row].position.x > 70.5f;
    print_message("%d of 200 are behind the line\n", behind);
    assert_true(behind >= 50);
    rig_stop(&rig);
}

TEST(an_army_uses_a_second_gap_and_does_not_queue_for_the_first)
{
    Rows rows = rows_filled('.');
    rows_fill(&rows, 32, 0, 32, 63, '@');
    rows_fill(&rows, 32, 31, 32, 32, '.');
    rows_fill(&rows, 32, 10, 32, 13, '.');
    Rig rig = rig_start((RigDesc){.rows = rows.text, .config = soldiers});
    run(&rig, "notarget on\ntp 1 62\nset soldier.needs_sight false\n"
              "spawn soldier 200 at 20 32 spread 9 with team=red hp=9999\n"
              "spawn soldier 6 at 34.5 32 spread 1.2 with team=blue hp=9999 walk_speed=0 "
              "run_speed=0 knockback=0\nwait 40");
    int through = 0;
    for (int row = 0; row < creature_count(rig.world); row++)
        through += CREATURES(rig.world, Body)[row].position.x > 33;
    print_message("%d came through\n", through - 6);
    assert_true(through - 6 >= 40);
    rig_stop(&rig);
}

// A corridor that is one golem wide, with those from each end homing through the others.
TEST(streams_that_meet_in_a_corridor_pass_each_other_and_get_home)
{
    enum { EACH = 30 };
    Rows rows = rows_filled('.');
    rows_fill(&rows, 22, 0, 41, 63, '@');
    rows_fill(&rows, 22, 31, 41, 32, '.');
    Rig rig = rig_start((RigDesc){.rows = rows.text});
    run(&rig,
        "notarget on\ntp 1 1\nspawn golem %d at 11 32 spread 9\nspawn golem %d at 53 32 spread 9",
        EACH, EACH);
    World *world = rig.world;
    for (int row = 0; row < 2 * EACH; row++) {
        Home *home = &CREATURES(world, Home)[row];
        home->position.x = MAP_SIDE - home->position.x;
        CREATURES(world, Machine)[row].state = state_called(world, "return");
        CREATURES(world, Mind)[row].arriving = true;
    }
    run(&rig, "wait 80");
    check_bodies(world);
    int home = 0;
    for (int row = 0; row < 2 * EACH; row++)
        home += glms_vec3_distance(CREATURES(world, Body)[row].position,
                                   CREATURES(world, Home)[row].position) < 1.5f;
    print_message("%d of %d are home, worst overlap %.1f%%\n", home, 2 * EACH,
                  (double)worst_overlap(world) * 100);
    assert_int_equal(home, 2 * EACH);
    assert_true(worst_overlap(world) < 0.25f);
    rig_stop(&rig);
}

TEST(an_army_that_is_jammed_at_a_gap_in_a_built_wall_widens_it)
{
    Rig rig = rig_start((RigDesc){.config = soldiers});
    run(&rig, "notarget on\ntp 1 1\nfill wall 64 0 64 62\nfill wall 64 66 64 127\n"
              "spawn soldier 80 at 55 64 spread 7 with team=red hp=9999\n"
              "spawn soldier 80 at 74 64 spread 7 with team=blue hp=9999\n"
              "expect count.wall == 125\nwait 60\nexpect count.wall < 121");
    rig_stop(&rig);
}

TEST(sentinels_join_their_teams_battle_though_it_is_not_on_their_gaze)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "notarget on\nspawn sentinel at 50 50 facing 0 as s with team=red aggro_range=40\n"
              "spawn golem at 70 70 with team=blue\nwait 1\nexpect s.state == patrol\n"
              "spawn golem at 72.5 70 with team=red\nwait 1\nexpect s.state == battle");
    rig_stop(&rig);
}

TEST(a_player_who_joins_a_team_is_fought_like_any_of_it)
{
    Rig rig = rig_start((RigDesc){.config = soldiers});
    run(&rig, "notarget on\ntp 1 1\nspawn soldier 30 at 58 64 spread 4 with team=red hp=9999\n"
              "spawn soldier 80 at 72 64 spread 6 with team=blue hp=9999\nwait 6\n"
              "set player.team red\nnotarget off\ntp 68 64\nwait 8\nexpect player.hp < 90");
    rig_stop(&rig);
}

TEST(armies_turn_from_a_player_who_only_stands_between_them)
{
    static const char *const kinds[] = {"golem", "tiger"};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        Rig rig = rig_start((RigDesc){0});
        run(&rig,
            "god on\ntp 64 64\n"
            "spawn %s 6 at 56 64 spread 2 with team=red aggro_range=30 hp=200\n"
            "spawn %s 3 at 72 64 spread 2 with team=blue aggro_range=30 hp=60\n"
            "wait 40\nexpect count.team.blue == 0",
            kinds[i], kinds[i]);
        rig_stop(&rig);
    }
}

TEST(a_fighter_keeps_to_a_player_who_strikes_it_though_a_rival_is_near)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "god on\ntp 64 64\nspawn golem at 62 64 as r with team=red aggro_range=30\n"
              "wait 2\nlook at r\ntap attack\nwait 0.6\nexpect r.hp < 300\n"
              "spawn golem at 50 64 as b with team=blue aggro_range=0\nwait 2");
    check_says(&rig, "why r", "its target is you", false);
    run(&rig, "wait 5");
    check_says(&rig, "why r", "its target is golem 3 (b)", false);
    rig_stop(&rig);
}

TEST(word_of_a_battle_runs_back_through_an_army_and_stops_at_its_edge)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "notarget on\nspawn golem at 10 120 as camp with team=red\n"
              "spawn golem at 70 20 as foe with team=blue hp=9999");
    for (int rank = 0; rank < 7; rank++)
        run(&rig, "spawn golem at %d 20 as rank%d with team=red", 67 - 10 * rank, rank);
    run(&rig, "wait 5\nexpect rank6.state == chase");
    check_says(&rig, "why rank6", "its team is in a battle with golem", false);
    run(&rig, "wait 30\nexpect distance.rank6.foe < 5\nexpect camp.state == idle");
    rig_stop(&rig);
}

TEST(a_fighter_keeps_to_a_detour_that_leads_out_of_range_and_out_of_sight)
{
    Rows rows = rows_filled('.');
    rows_fill(&rows, 31, 0, 32, 56, 'W');
    rows_fill(&rows, 31, 20, 32, 56, '@');
    Rig rig = rig_start((RigDesc){.rows = rows.text});
    run(&rig,
        "notarget on\ntp 1 1\nspawn golem at 27 5 with team=red aggro_range=12\n"
        "spawn golem at 37 5 as foe with team=blue aggro_range=0\nwait 45\nexpect foe.hp < 300");
    rig_stop(&rig);
}

TEST(armies_that_cannot_get_at_each_other_go_home)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "notarget on\ntp 1 1\nset golem.smash_damage 0\nset golem.aggro_range 30\n"
              "fill fence 64 0 64 127\nspawn golem 20 at 54 64 spread 6 with team=red\n"
              "spawn golem 20 at 74 64 spread 6 with team=blue\n"
              "spawn golem at 68 64 as scout with team=blue\nwait 3\nexpect scout.state == "
              "chase\nwait 40");
    for (int row = 0; row < creature_count(rig.world); row++)
        assert_int_equal(CREATURES(rig.world, Machine)[row].state, state_called(rig.world, "idle"));
    rig_stop(&rig);
}

// Cliffs part some of them, and leave others a long way round.
TEST(a_battle_on_an_island_is_won_or_comes_to_rest)
{
    for (uint64_t seed = 1; seed <= (uint64_t)soak(1, 12); seed++) {
        Rig rig = rig_start((RigDesc){.map = "island", .seed = seed});
        const int each = soak(12, 200);
        run(&rig,
            "notarget on\ngod on\nkill creatures\nset world.wildlife_interval 86400\nset "
            "golem.aggro_range 60\nset golem.hp 100\n"
            "spawn golem %d at 226 256 spread 25 with team=red\n"
            "spawn golem %d at 286 256 spread 25 with team=blue",
            each, each);
        int awake;
        do {
            run(&rig, "wait 10");
            CHECK(rig.world->tick < 900 * TICK_RATE, "seed %d: it does not end", (int)seed);
            awake = 0;
            for (int row = 0; row < creature_count(rig.world); row++)
                awake +=
                    CREATURES(rig.world, Machine)[row].state != state_called(rig.world, "idle");
        } while (awake > 0);
        print_message("over in %d s, with %d left\n", rig.world->tick / TICK_RATE,
                      creature_count(rig.world));
        assert_true(creature_count(rig.world) < 2 * each);
        rig_stop(&rig);
    }
}

// A golem needs a width of 2.
static Rig start_at_gap(int width, uint64_t seed)
{
    Rows rows = rows_filled('.');
    rows_fill(&rows, 31, 0, 32, 63, '@');
    rows_fill(&rows, 31, 31, 32, 30 + width, '.');
    Rig rig = rig_start((RigDesc){.rows = rows.text, .seed = seed});
    run(&rig, "god on\ntp 58 32\nset golem.aggro_range 80\nset golem.needs_sight false");
    return rig;
}

TEST(a_player_who_watches_from_the_gap_does_not_stop_the_battle)
{
    Rig rig = start_at_gap(3, 0);
    run(&rig, "notarget on\ntp 32 32.5\nspawn golem 16 at 20 32 spread 5 with team=red hp=60\n"
              "spawn golem 8 at 44 32 spread 5 with team=blue hp=30\n"
              "wait 90\nexpect count.team.blue == 0");
    rig_stop(&rig);
}

TEST(archers_walk_up_to_a_moat_and_kill_those_who_cannot_cross_it)
{
    Rows rows = rows_filled('.');
    rows_fill(&rows, 28, 0, 35, 63, 'W');
    Rig rig =
        rig_start((RigDesc){.rows = rows.text,
                            .config = "[archer]\nextends = golem\nbrain = test\naggro_range = 80\n",
                            .brain = "extends golem\nstate chase\ndo shoot, chase\n"});
    run(&rig,
        "notarget on\ntp 1 1\nspawn archer at 3 32 as a with team=red\n"
        "spawn archer at 61 32 as b with team=blue\nwait 15\nexpect a.hp < 300\nexpect b.hp < 300");
    run(&rig, "kill b\nspawn golem at 37 32 with team=blue aggro_range=80\nmove a 27 32\nwait "
              "90\nexpect count.team.blue == 0");
    rig_stop(&rig);
}

TEST(armies_do_not_wedge_themselves_across_a_gap_for_good)
{
    for (uint64_t seed = 1; seed <= (uint64_t)soak(2, 40); seed++) {
        Rig rig = start_at_gap(2, seed);
        run(&rig, "notarget on\nspawn golem 30 at 20 32 spread 7 with team=red hp=9999\n"
                  "spawn golem 30 at 44 32 spread 7 with team=blue hp=70\nwait 400\nexpect "
                  "count.team.blue == 0");
        rig_stop(&rig);
    }
}

TEST(a_horde_does_not_wedge_itself_across_a_gap_for_good)
{
    for (uint64_t seed = 1; seed <= (uint64_t)soak(1, 40); seed++) {
        Rig rig = start_at_gap(2, seed);
        run(&rig, "spawn golem 80 at 18 32 spread 10\nwait 240");
        for (int row = 0; row < creature_count(rig.world); row++)
            CHECK(CREATURES(rig.world, Body)[row].position.x > 33, "seed %d: some are left behind",
                  (int)seed);
        assert_true(worst_overlap(rig.world) < 0.25f);
        rig_stop(&rig);
    }
}

TEST(ranks_are_drawn_up_behind_the_point_and_across_the_way_that_they_face)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "spawn golem 15 at 40 40 ranks 3 spread 6 facing 90");
    assert_int_equal(creature_count(rig.world), 15);
    for (int i = 0; i < 15; i++) {
        const int rank = i / 5;
        const Body *body = GET(rig.world, Body, creature_in_row(rig.world, i));
        CHECK_NEAR(body->position.x, 40 - 3 * rank, 0.01);
        CHECK_NEAR(body->position.z, 34 + 3 * (i % 5), 0.01);
        CHECK_NEAR(body->yaw, 90, 0.01);
    }
    rig_stop(&rig);
}
