// The rules of a party: reviving, sleeping, friendly fire, and foes and rewards that grow with it.
#include "runner/test.h"
#include "sim/read_places.h"
#include "support/party.h"

// Bob lies dead two metres in front of the player, who looks at him.
static Rig start_with_bob_down(void)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "players add bob\ntp 20 22\nas bob tp 20 20\nas bob give iron 7\nas bob give spear\n"
              "kill bob\nwait 0.2\nlook at bob\nas bob expect player.inventory.iron == 0");
    return rig;
}

TEST(a_friend_rises_where_they_fell_with_their_pack_by_a_tap_or_a_hold)
{
    static const char *const ways[] = {"tap", "press", NULL};
    EACH_WITH (way, ways) {
        Rig rig = start_with_bob_down();
        run(&rig,
            "%s use\nwait 2.8\nexpect bob.state == dead\nexpect bob.revival > 0.9\nwait 0.4\n"
            "expect bob.hp == 40\nexpect bob.x == 20\nexpect bob.z == 20\nwait 1\n"
            "expect bob.inventory.iron == 7\nexpect bob.inventory.spear == 1",
            way);
        assert_int_equal(count_everywhere(rig.world, "iron"), 7);
        assert_int_equal(lost_pack_of(rig.world, named(&rig, "bob")).id, 0);
        rig_stop(&rig);
    }
}

TEST(a_revival_is_broken_off_and_nothing_is_lost_or_doubled)
{
    static const char *const breaks[] = {"tap attack",
                                         "press back",
                                         "spawn moss_slam at 20 22",
                                         "kill player",
                                         "fill wall 18 21 22 21",
                                         "as bob respawn",
                                         "players remove bob\nplayers add bob",
                                         NULL};
    EACH_WITH (line, breaks) {
        Rig rig = start_with_bob_down();
        run(&rig, "tap use\nwait 0.5\nexpect bob.revival > 0\n%s\nwait 5", line);
        CHECK(!(GET(rig.world, Player, named(&rig, "bob"))->deeds >> DEED_RISE & 1U),
              "bob rose in spite of `%s`", line);
        assert_int_equal(count_everywhere(rig.world, "iron"), 7);
        assert_int_not_equal(lost_pack_of(rig.world, named(&rig, "bob")).id, 0);
        rig_stop(&rig);
    }
}

TEST(one_whose_pack_was_taken_rises_without_it)
{
    Rig rig = start_with_bob_down();
    run(&rig,
        "players remove bob\nlook 0 -35\ntap use\nwait 0.2\nexpect player.inventory.iron == 7\n"
        "players add bob\nlook at bob\ntap use\nwait 3.5\nexpect bob.hp == 40");
    assert_int_equal(count_everywhere(rig.world, "iron"), 7);
    rig_stop(&rig);
}

TEST(each_revival_soon_after_the_last_takes_twice_as_long_whoever_leaves)
{
    Rig rig = start_with_bob_down();
    run(&rig,
        "set player.revive_memory 5\ntap use\nwait 3.2\nkill bob\nplayers remove bob\nwait 9\n"
        "players add bob\ntap use\nwait 5.8\nexpect bob.state == dead\nwait 0.4\n"
        "expect bob.hp == 40\nwait 6\nkill bob\nwait 0.1\ntap use\nwait 3.2\nexpect bob.hp == 40");
    rig_stop(&rig);
}

// The keeper is after bob, and the player stands by without striking it.
static Rig start_keeper_fight(uint64_t seed)
{
    Rig rig = rig_start((RigDesc){.seed = seed});
    run(&rig, "players add bob\ngod on\nas bob god on\nspawn tide_keeper at 40 40 as k\ntp 40 52\n"
              "as bob tp 40 36\nwait 2\nhurt k 500");
    assert_int_equal(target_of(rig.world, named(&rig, "k")).id, named(&rig, "bob").id);
    return rig;
}

TEST(a_keeper_neither_heals_nor_goes_home_while_a_friend_fights_on)
{
    static const char *const exits[] = {"kill bob", "players remove bob", "as bob tp 110 110",
                                        NULL};
    for (int seed = 1; seed <= soak(1, 20); seed++)
        EACH_WITH (line, exits) {
            Rig rig = start_keeper_fight((uint64_t)seed);
            run(&rig, "%s\nwait 8\nexpect k.hp == 1400", line);
            assert_int_equal(target_of(rig.world, named(&rig, "k")).id, first_player(rig.world).id);
            run(&rig, "kill player\nwait 6\nexpect k.hp > 1400");
            rig_stop(&rig);
        }
}

TEST(the_dead_wait_to_wake_only_while_a_friend_fights_the_keeper)
{
    Rig rig = start_keeper_fight(1);
    run(&rig,
        "kill bob\nwait 1\nas bob respawn\nwait 1\nexpect bob.state == dead\nwait 14\n"
        "as bob respawn\nwait 0.1\nexpect bob.hp == 100\n"
        "as bob tp 110 110\nkill player\nwait 0.1\nrespawn\nwait 0.1\nexpect player.hp == 100");
    rig_stop(&rig);
}

static float damage_of_one_blow(Rig *rig)
{
    const float before = hit_points(rig->world, named(rig, "k"));
    run(rig, "look at k\ntap attack\nwait 1");
    return before - hit_points(rig->world, named(rig, "k"));
}

TEST(a_keeper_is_tougher_for_each_who_is_near_and_nobody_moves_its_health_by_coming_or_going)
{
    Rig rig = rig_start(
        (RigDesc){.config = "[tide_keeper]\nknockback = 0\nheal_rate = 0\nbrain = golem\n"});
    run(&rig, "god on\nspawn tide_keeper ahead 3 as k");
    const float alone = damage_of_one_blow(&rig);
    const float health = hit_points(rig.world, named(&rig, "k"));
    assert_true(alone > 0);
    run(&rig, "players add ann\nplayers add bob\nas ann god on\nas bob god on\nwait 0.1");
    assert_true(hit_points(rig.world, named(&rig, "k")) == health);
    CHECK_NEAR(damage_of_one_blow(&rig), alone / 2.4f, 0.001);
    run(&rig, "as ann tp 10 10");
    CHECK_NEAR(damage_of_one_blow(&rig), alone / 1.7f, 0.001);
    run(&rig, "players remove bob");
    CHECK_NEAR(damage_of_one_blow(&rig), alone, 0.001);
    rig_stop(&rig);
}

#define ONE_WAVE                                                                                   \
    "[drill]\nextends = assault\nwarning_time = 1\nduration = 20\n"                                \
    "[drill_1]\nextends = wave\nassault = drill\ncount = 20\nbrings = sapling\ndistance = 20\n"    \
    "[drill_2]\nextends = wave\nassault = drill\ncount = 1\nbrings = briar_king\n"

TEST(a_wave_grows_with_the_party_but_has_one_leader_and_stepping_out_does_not_shrink_it)
{
    static const struct {
        const char *lines;
        int saplings;
    } parties[] = {
        {"wait 0.1", 20},
        {"players add ann\nplayers add bob", 40},
        {"players add ann\nplayers add bob\nplayers remove bob", 40},
        {"players add ann\nplayers add bob\nplayers remove bob\nwait 60", 30},
    };
    for (int i = 0; i < COUNT_OF(parties); i++) {
        Rig rig = rig_start((RigDesc){.config = ONE_WAVE});
        run(&rig,
            "god on\n%s\nassault drill\nwait 3.5\n"
            "expect count.briar_king == 1",
            parties[i].lines);
        assert_int_equal(ROW_COUNT(rig.world, Raider), parties[i].saplings + 1);
        rig_stop(&rig);
    }
}

TEST(a_raid_sends_a_share_after_one_who_is_far_from_home)
{
    for (int seed = 1; seed <= soak(2, 20); seed++) {
        Rig rig = rig_start((RigDesc){.config = ONE_WAVE, .seed = (uint64_t)seed});
        run(&rig, "god on\nplayers add bob\ntp 20 20\nas bob tp 108 108\nassault drill\nwait 3.5");
        assert_int_equal(ROW_COUNT(rig.world, Raider), 20 + 10 + 1);
        run(&rig, "wait 10\nexpect bob.hp < 100");
        rig_stop(&rig);
    }
}

// It is night, and each of three stands at a bed and looks at it.
static Rig start_at_bedtime(void)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "players add ann\nplayers add bob\ntime 23:00\ntp 20 22\nas ann tp 60 22\n"
              "as bob tp 100 22\nspawn bed at 20 20 as b1\nspawn bed at 60 20 as b2\n"
              "spawn bed at 100 20 as b3\nlook at b1\nas ann look at b2\nas bob look at b3");
    return rig;
}

TEST(the_night_passes_once_nobody_who_is_alive_and_there_is_up)
{
    static const char *const lasts[] = {"as bob tap use", "kill bob", "players remove bob", NULL};
    EACH_WITH (line, lasts) {
        Rig rig = start_at_bedtime();
        run(&rig,
            "hurt ann 50\ntap use\nas ann tap use\nwait 2\nexpect player.day == 1\n"
            "expect ann.in_bed == true\n%s\nwait 0.1\nexpect player.day == 2\nexpect player.hour < "
            "7\n"
            "expect ann.hp == 100\nexpect ann.in_bed == false\n"
            "as ann tp 60 100\nkill ann\nas ann respawn\nwait 0.2\nexpect distance.ann.b2 < 0.1",
            line);
        rig_stop(&rig);
    }
}

TEST(one_who_gets_up_or_is_disturbed_keeps_the_night_from_passing)
{
    static const char *const stirrings[] = {
        "tap use", "tap jump", "tp 20 40", "kill b1", "spawn golem at 20 25", NULL};
    EACH_WITH (line, stirrings) {
        Rig rig = start_at_bedtime();
        run(&rig,
            "tap use\nas ann tap use\nwait 1\nexpect player.in_bed == true\n%s\nwait 0.5\n"
            "as bob tap use\nwait 0.1\nexpect player.in_bed == false\nexpect player.day == 1",
            line);
        rig_stop(&rig);
    }
}

TEST(a_bed_holds_one_and_nobody_sleeps_while_another_is_hunted)
{
    Rig rig = start_at_bedtime();
    run(&rig, "players remove bob\ntap use\nas ann tp 21 22\nas ann look at b1\nwait 0.1\n"
              "as ann tap use\nwait 0.1\nexpect ann.in_bed == false\n"
              "as ann tp 60 22\nas ann look at b2\nspawn golem at 60 26\nwait 1\nas ann tap use\n"
              "wait 0.1\nexpect player.day == 1\nkill golem\nas ann tap use\nwait 0.1\n"
              "expect player.day == 2");
    rig_stop(&rig);
}

TEST(friends_and_their_creatures_are_harmed_only_with_friendly_fire)
{
    static const char *const attacks[] = {
        "tap attack",
        "give bow\ngive arrow\nhold bow\ntap attack",
        "give root_staff\nhold root_staff\ntap attack",
        "set golem.attacks player,pig\nspawn golem at 23 20 with owner=player",
        "set spike_jab.radius 2\nspawn spikes at 20 19\nspawn sapling at 20.5 19 with damage=0",
        NULL,
    };
    static const char *const victims[] = {"bob", "pet", NULL};
    EACH_WITH (attack, attacks)
        EACH_WITH (victim, victims)
            for (int is_on = 0; is_on < 2; is_on++) {
                Rig rig = rig_start((RigDesc){.config = "[pig]\nwalk_speed = 0\nrun_speed = 0\n"});
                run(&rig,
                    "set world.friendly_fire %s\nplayers add bob\ngod on\ntp 20.5 22.2\n"
                    "spawn pig at 90 90 as pet with owner=bob\nas bob tp 90 93\nmove %s 20.5 20.5\n"
                    "look at %s\n%s\nwait 4",
                    is_on ? "true" : "false", victim, victim, attack);
                CHECK((GET(rig.world, Health, named(&rig, victim))->wounds > 0) == is_on,
                      "with friendly fire %d, `%s` went wrong for %s", is_on, attack, victim);
                rig_stop(&rig);
            }
}

TEST(a_blow_passes_a_friend_and_their_creature_to_reach_the_foe)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig,
        "players add bob\ntp 20 22.6\nas bob tp 20 21.9\nspawn rock at 20 19.8 as r\n"
        "spawn bound_golem at 20 21.3 as pet with owner=bob\nlook at r\ntap attack\nwait 0.4");
    assert_true(GET(rig.world, Health, named(&rig, "r"))->wounds > 0);
    rig_stop(&rig);
}

TEST(a_friends_creature_does_not_bar_the_way)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "players add bob\nas bob tp 30 30\ntp 20 24\nspawn bound_golem at 20 21 as pet with "
              "owner=bob\n"
              "as bob order pet stay\nlook 0 0\npress forward\nwait 1.5\nexpect player.z < "
              "19\nexpect player.x == 20");
    rig_stop(&rig);
}

TEST(each_gets_a_keepers_gift_and_there_is_one_heart)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "players add ann\nplayers add bob\nplayers remove bob\nspawn moss_keeper at 20 20\n"
              "kill moss_keeper\nwait 8\nplayers add bob\nexpect player.inventory.root_staff == 1\n"
              "expect ann.inventory.root_staff == 1\nexpect bob.inventory.root_staff == 1");
    assert_int_equal(count_everywhere(rig.world, "root_staff"), 3);
    assert_int_equal(count_everywhere(rig.world, "heart"), 1);
    rig_stop(&rig);
}

static void take_reward(Rig *rig, const char *name)
{
    const Entity reward = place_part(rig->world, &rig->world->places.items[0], FEATURE_REWARD);
    const vec3s foot = position_of(rig->world, reward);
    run(rig, "as %s tp %g %g\nas %s look at %u\nas %s tap use\nwait 0.2\nas %s tp 64 110", name,
        (double)foot.x, (double)foot.z + 1.2, name, reward.id, name, name);
}

TEST(each_takes_the_reward_of_a_place_once_even_one_who_joins_later)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "tp 64 110\nplayers add ann\nas ann tp 60 110\nplaces add wolf_den at 64 64\n"
              "kill creatures\ntp 64 75\nwait 0.5");
    for (int round = 0; round < 2; round++) {
        take_reward(&rig, "ann");
        take_reward(&rig, "player");
        run(&rig, "players add bob");
        take_reward(&rig, "bob");
        run(&rig, "expect ann.inventory.heartstone == 1\nexpect player.inventory.heartstone == 1\n"
                  "expect bob.inventory.heartstone == 1\nplayers remove bob");
    }
    rig_stop(&rig);
}

static void add_with_key(Rig *rig, const char *name, const char *key)
{
    Order order = {.type = ORDER_ADD_PLAYER};
    string_copy(order.name, sizeof order.name, name);
    string_copy(order.key, sizeof order.key, key);
    assert_true(game_order(rig->game, &order, NULL, &(Error){0}));
}

TEST(a_second_name_with_the_same_key_gets_no_second_reward)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "tp 64 110\nplaces add wolf_den at 64 64\nkill creatures\ntp 64 75\nwait 0.5");
    add_with_key(&rig, "ann", "one");
    add_with_key(&rig, "early", "one");
    take_reward(&rig, "ann");
    add_with_key(&rig, "late", "one");
    add_with_key(&rig, "bob", "two");
    add_with_key(&rig, "bobby", "two");
    const char *const names[] = {"early", "late", "bobby", "bob", NULL};
    EACH_WITH (name, names) {
        take_reward(&rig, name);
        run(&rig, "expect %s.inventory.heartstone == %d", name, name_equal(name, "bobby"));
    }
    rig_stop(&rig);
}

TEST(the_beacon_takes_hearts_from_friends_beside_it_or_away_and_all_get_the_ending)
{
    Rig rig = rig_start((RigDesc){.config = "[world]\npeaceful = true\n"});
    run(&rig, "players add ann\nplayers add bob\nas ann give heart\nas bob give heart 2\n"
              "players remove bob\nas ann tp 10 10\nspawn beacon at 64.5 61 as b\n"
              "look at b\ntap use\nwait 0.1\n"
              "expect player.quest == seeking\nas ann tp 70 64\ntap use\nwait 0.1\n"
              "expect player.quest == burning\nexpect ann.inventory.tide_conch == 1");
    assert_int_equal(count_everywhere(rig.world, "heart"), 0);
    run(&rig, "kill ann\ntime 05:29\nwait 2\nexpect player.quest == won\nplayers add bob\n"
              "players add late\nwait 9");
    PLAYERS_EACH (who, rig.world)
        assert_int_equal(GET(rig.world, Player, who)->deeds >> DEED_WIN & 1U,
                         who.id != named(&rig, "late").id);
    rig_stop(&rig);
}
