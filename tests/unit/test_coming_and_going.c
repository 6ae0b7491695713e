// Players who join and leave at any moment, are far apart, or are all away.
#include "runner/test.h"
#include "save/save.h"
#include "sim/apply.h"
#include "support/invariants.h"
#include "support/party.h"
#include "support/saves.h"

#define SMALL_ISLAND                                                                               \
    "[world]\nsize = 192\nrewind_time = 5\n[assault]\ndelay = 1\nwarning_time = 1\n"

static Rig start_island(uint64_t seed)
{
    return rig_start((RigDesc){.map = "island", .seed = seed, .config = SMALL_ISLAND});
}

// With no console, which speaks as the first player.
static void pass_time(Rig *rig, float seconds)
{
    for (Tick tick = 0; tick < ticks_in(seconds); tick++)
        game_step(rig->game);
}

// Both have a chest open, with 40 stones in its first slot.
static Rig start_at_chest(void)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "players add bob\ntp 20 22\nas bob tp 22 20\nspawn chest at 20 20 as c\nlook at c\n"
              "as bob look at c\ntap use\nas bob tap use\nwait 0.1\ngive stone 40\nslot 2 shift");
    return rig;
}

TEST(two_at_one_chest_who_come_and_go_lose_and_double_nothing)
{
    for (int seed = 1; seed <= soak(3, 100); seed++) {
        Rig rig = start_at_chest();
        Random random = random_stream((uint64_t)seed, 1);
        for (int i = 0; i < 150; i++) {
            const Order order = {
                .type = ORDER_HANDLE,
                .author = random_below(&random, 2),
                .handle = {random_below(&random, 2) * FIRST_CHEST_SLOT + random_below(&random, 3),
                           (Handling)random_below(&random, HANDLING_DROP + (i % 9 == 0))}};
            game_order(rig.game, &order, NULL, &(Error){0});
            if (random_below(&random, 12) == 0)
                run(&rig, "players remove bob\nstep\nplayers add bob\nas bob tap use\nstep");
            assert_int_equal(count_everywhere(rig.world, "stone"), 40);
        }
        rig_stop(&rig);
    }
}

TEST(what_is_lifted_goes_back_in_the_pack_of_one_who_leaves_and_the_chest_shuts)
{
    Rig rig = start_at_chest();
    run(&rig, "as bob slot chest 1 click\nplayers remove bob\nplayers add bob\n"
              "expect bob.inventory.stone == 40");
    assert_int_equal(GET(rig.world, Inventory, named(&rig, "bob"))->counts[SLOT_LIFTED], 0);
    refuse(&rig, "as bob slot chest 1 click", "no chest is open");
    rig_stop(&rig);
}

TEST(nothing_is_reached_from_afar_and_nobody_takes_over_a_friends_creature)
{
    Rig rig = start_at_chest();
    run(&rig,
        "spawn signpost at 22 23 as s\nspawn workbench at 24 20\n"
        "spawn bound_golem at 24 24 as g with owner=bob\nspawn pig at 20 24 as p with owner=bob\n"
        "as bob give rune_of_home\nas bob order g stay\nas bob write s near\nas bob tp 36 20");
    refuse(&rig, "as bob slot chest 1 shift", "no chest is open");
    refuse(&rig, "as bob write s far", "too far");
    refuse(&rig, "as bob rune g 1 rune_of_home", "out of reach");
    run(&rig, "as bob tp 110 110\nas bob give core\nas bob give stone 20");
    refuse(&rig, "as bob craft bound_golem", "workbench");
    refuse(&rig, "as bob order g follow", "out of reach");
    refuse(&rig, "order g follow", "not yours");
    refuse(&rig, "name g Mine", "not yours");
    run(&rig, "slot close\nplayers remove bob\ntp 24 26\nlook at g\ntap use\nwait 0.1");
    refuse(&rig, "rune g 1 none", "not yours");
    assert_int_equal(creature_owner(rig.world, named(&rig, "g")).id,
                     player_named(rig.world, "bob").id);
    rig_stop(&rig);
}

TEST(one_who_comes_back_has_one_body_and_their_pack_place_bed_and_creatures)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig,
        "players add bob\nas bob tp 20 22\nspawn bed at 20 20 as b\nas bob look at b\n"
        "as bob tap use\nas bob give iron 5\nspawn wolf at 22 22 as dog with owner=bob\n"
        "spawn bound_golem at 30 30 as g with owner=bob\nas bob order g stay\n"
        "as bob order dog follow\nwait 1\nplayers remove bob\nwait 20\nsave w\nload w\nwait 20\n"
        "players add bob\nexpect bob.x == 20\nexpect bob.z == 22\nexpect bob.inventory.iron == 5\n"
        "as bob tp 20 50\nwait 10\nexpect distance.bob.dog < 6\nexpect g.z < 32\n"
        "as bob order g follow\nwait 12\nexpect distance.bob.g < 7\n"
        "kill bob\nas bob respawn\nwait 0.2\nexpect distance.bob.b < 0.1");
    assert_int_equal(ROW_COUNT(rig.world, Player), 2);
    rig_stop(&rig);
}

TEST(the_wild_does_not_take_the_creature_of_one_who_is_away_unless_someone_is_there)
{
    Rig rig = rig_start((RigDesc){.config = "[pig]\nrun_speed = 0.1\n"});
    run(&rig,
        "god on\nnotarget on\ntp 110 110\nplayers add bob\nspawn pig at 20 20 as p with owner=bob\n"
        "players remove bob\nset golem.attacks pig\nspawn golem at 20 23\nwait 10");
    assert_true(GET(rig.world, Health, named(&rig, "p"))->wounds == 0);
    const Entity pig = named(&rig, "p");
    run(&rig, "tp 20 40\nwait 10");
    assert_false(is_alive(rig.world, pig));
    rig_stop(&rig);
}

TEST(leaving_a_fight_costs_breath_and_time_away_heals_and_recharges_nothing)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig,
        "players add bob\nas bob tp 20 20\nspawn golem at 20 18\nwait 3\nexpect bob.hp < 100");
    const float health = hit_points(rig.world, named(&rig, "bob"));
    run(&rig, "players remove bob\nkill golem\nwait 30\nplayers add bob\nexpect bob.stamina == "
              "0\nwait 5");
    assert_true(hit_points(rig.world, named(&rig, "bob")) == health);
    run(&rig, "wait 5\nplayers remove bob\nplayers add bob\nexpect bob.stamina == 100");
    rig_stop(&rig);
}

static int count_moving_near(const World *world, Entity who)
{
    int count = 0;
    for (int row = 0; row < creature_count(world); row++)
        count += distance_between(world, who, creature_in_row(world, row)) < 60 &&
                 !vec2_is_zero(flat(CREATURES(world, Motion)[row].velocity));
    return count;
}

TEST(the_island_lives_and_is_dangerous_round_each_and_nothing_appears_beside_any)
{
    static const char *const names[] = {"player", "ann", "bob", NULL};
    for (int seed = 1; seed <= soak(1, 12); seed++) {
        Rig rig = start_island((uint64_t)seed);
        World *world = rig.world;
        run(&rig, "players add ann\nplayers add bob\nset world.wildlife_interval 1\n"
                  "set world.wildlife_distance 25\nkill keeper\nset assault.delay 999");
        for (int i = 1; i < 3; i++)
            run(&rig, "as %s tp %g %g", names[i], (double)world->ruins[i].place.x,
                (double)world->ruins[i].place.z);
        run(&rig, "kill creatures\nset golem.aggro_range 12\nwait 0.1");
        const uint32_t last_id = world->ecs.last_id;
        run(&rig, "wait 1");
        int newcomers = 0;
        for (int row = 0; row < creature_count(world); row++)
            if (creature_in_row(world, row).id > last_id) {
                newcomers++;
                assert_true(distance_to_players(world, CREATURES(world, Body)[row].position) > 12);
            }
        assert_true(newcomers > 0);
        EACH_WITH (name, names)
            run(&rig, "as %s spawn golem ahead 3\nas %s spawn deer 3 ahead 5", name, name);
        run(&rig, "wait 1");
        PLAYERS_EACH (who, world)
            assert_true(count_moving_near(world, who) > 0 && is_danger_near(world, who));
        rig_stop(&rig);
    }
}

TEST(an_empty_island_loses_nothing_to_a_raid_which_comes_again_and_leaves_no_spoils)
{
    Rig rig = start_island(3);
    World *world = rig.world;
    run(&rig, "kill animal\nspawn chest ahead 2 as c\ngive stone 40\nlook at c\ntap use\nwait 0.1\n"
              "slot 2 shift\nslot close\nkill moss_keeper\nwait 9\nexpect count.sapling > 0\n"
              "set heart.lifetime 12");
    const Entity chest = named(&rig, "c");
    const int drops = ROW_COUNT(world, Drop);
    remove_first_player(&rig);
    pass_time(&rig, 15);
    assert_int_equal(ROW_COUNT(world, Raider), 0);
    assert_int_equal(ROW_COUNT(world, Drop), drops);
    assert_int_equal(count_everywhere(world, "heart"), 1);
    assert_int_equal(GET(world, Inventory, chest)->counts[0], 40);
    assert_int_equal(world->progress.raids, 0);
    assert_true(
        game_order(rig.game, &(Order){.type = ORDER_ADD_PLAYER, .name = "ann"}, NULL, &(Error){0}));
    pass_time(&rig, 5);
    assert_int_equal(world->progress.assault.stage, ASSAULT_UNDER_WAY);
    rig_stop(&rig);
}

TEST(a_siege_that_everyone_leaves_goes_and_the_beacon_keeps_its_hearts)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "god on\nspawn beacon at 64.5 61 as b\ngive heart 3\nlook at b\ntap use\nwait 10\n"
              "expect count.cinder > 0");
    remove_first_player(&rig);
    pass_time(&rig, 8);
    assert_int_equal(creature_count(rig.world), 0);
    assert_int_equal(ROW_COUNT(rig.world, Drop), 0);
    assert_true(rig.world->progress.offered && rig.world->progress.stage == STAGE_SEEKING);
    rig_stop(&rig);
}

TEST(a_late_newcomer_has_light_a_moment_of_peace_the_gifts_and_the_first_hints)
{
    Rig rig = start_island(3);
    run(&rig,
        "set world.peaceful true\nkill moss_keeper\nplayers add ann\n"
        "expect ann.inventory.root_staff == 1\nexpect ann.inventory.tide_conch == 0\n"
        "expect ann.holding == pickaxe\nspawn bed ahead 6\nspawn beacon ahead 3 as b\ngive heart "
        "3\n"
        "look at b\ntap use\nwait 0.1\ntime 05:29\nwait 3\nexpect player.quest == won\n"
        "set world.peaceful false\ntime 23:00\nplayers add bob\nexpect bob.holding == torch\n"
        "expect bob.inventory.pickaxe == 1\nexpect bob.inventory.ember_gauntlet == 1\n"
        "as bob tp ~10 ~\nas bob spawn golem ahead 3\nnotarget on\nas ann notarget on\nwait 5\n"
        "expect bob.hp == 100");
    const Entity bob = named(&rig, "bob");
    const HintLog *log = GET(rig.world, HintLog, bob);
    static const char *const ahead[] = {"hint_stone", "hint_axe", "hint_bed", NULL};
    EACH_WITH (name, ahead) {
        const int hint = config_find(rig.world->config, name);
        assert_int_equal(hint_log_mark(log, hint), HINT_IS_OPEN);
        assert_true(hints_is_due(rig.world, bob, hints_settings(rig.world->config, hint)));
    }
    rig_stop(&rig);
}

// Something that a guest, or an op, might do. It may well be refused.
static Order random_party_order(const World *world, Random *random)
{
    static const char *const names[] = {"ann", "bob", "cy"};
    static const Action actions[] = {ACTION_USE,  ACTION_USE,     ACTION_USE,  ACTION_ATTACK,
                                     ACTION_DROP, ACTION_RESPAWN, ACTION_JUMP, ACTION_BLOCK};
    Order order = {.author = random_below(random, ROW_COUNT(world, Player))};
    const Entity other = player_numbered(world, random_below(random, ROW_COUNT(world, Player)));
    const int roll = random_below(random, 20);
    if (roll < 3) {
        order.type = roll == 0 ? ORDER_REMOVE_PLAYER : ORDER_ADD_PLAYER;
        string_copy(order.name, NAME_SIZE, names[random_below(random, COUNT_OF(names))]);
    } else if (roll == 3) {
        order.type = ORDER_KILL;
        order.kill = (KillOrder){.whom = {SELECT_ID, {.id = other.id}}};
    } else if (roll < 8) {
        order.type = ORDER_LOOK_AT;
        order.whom = roll < 6
                         ? (Selector){SELECT_ID, {.id = other.id}}
                         : (Selector){SELECT_KIND, {.kind = config_find(world->config, "bed")}};
    } else if (roll == 8) {
        order.type = ORDER_TIME;
        order.clock = 23 * HOUR;
    } else {
        order.type = ORDER_TAP;
        order.action = actions[random_below(random, COUNT_OF(actions))];
    }
    return order;
}

// As a joiner gets it. A game that loads it for itself would bring the first player back.
static Loaded copy_through_save(Rig *rig)
{
    Text image = save_encode(rig->world);
    char *path = saves_path(&rig->game->saves, "w");
    Loaded loaded;
    Error error;
    plant_save(rig, "w", image.bytes, image.length);
    CHECK(saves_load(&rig->game->saves, path, &rig->game->layers, &loaded, &error), "%s",
          error.message);
    text_free(&image);
    free(path);
    return loaded;
}

// Every joiner starts from a save, so whatever a save leaves out is a desync.
TEST(a_world_with_no_first_player_runs_on_from_any_save_to_the_same_hash)
{
    enum { TICKS_BETWEEN_ORDERS = 12 };
    for (int seed = 1; seed <= soak(1, 40); seed++) {
        Rig host = start_island((uint64_t)seed);
        Random random = random_stream((uint64_t)seed, 2);
        run(&host,
            "set player.revive_time 1\nspawn bed 3 ahead 1 spread 1.5\nspawn wolf ahead 4 with "
            "owner=player\n%s",
            seed % 2 ? "kill moss_keeper" : "kill creatures");
        remove_first_player(&host);
        pass_time(&host, seed <= 2 ? (float)soak(1, 3600) : 1);
        for (int round = 0; round < 4; round++) {
            Loaded guest = copy_through_save(&host);
            for (int tick = 0; tick < 8 * TICK_RATE; tick++) {
                if (tick % TICKS_BETWEEN_ORDERS == 0) {
                    const Order order = random_party_order(host.world, &random);
                    game_order(host.game, &order, NULL, &(Error){0});
                    world_apply(guest.world, &order, NULL, &(Error){0});
                }
                game_step(host.game);
                world_step(guest.world);
            }
            CHECK(world_hash(host.world) == world_hash(guest.world), "seed %d, round %d differs",
                  seed, round);
            check_bodies(host.world);
            loaded_free(&guest);
        }
        rig_stop(&host);
    }
}
