// Creatures of one's own: the bound golem, and animals that have been tamed.
#include <string.h>

#include "runner/test.h"
#include "sim/query/companions.h"
#include "support/invariants.h"
#include "support/maps.h"
#include "support/meadow.h"

static const char *const followers[] = {"bound_golem", "wolf", "pig", "rabbit", NULL};

static Rig with_own(const char *species)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "spawn %s ahead 2 as c with owner=player\nwait 2", species);
    return rig;
}

TEST(a_core_and_stone_make_a_golem_at_a_workbench_and_that_is_no_cheat)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "spawn golem ahead 9 as g\nkill g\nwait 3\nexpect count.core == 1\nkill item\ngive "
              "core\ngive stone 20");
    refuse(&rig, "craft bound_golem", "workbench");
    run(&rig, "spawn workbench ahead 2");
    rig.world->progress.cheated = false;
    run(&rig, "craft bound_golem\nname bound_golem Pebble\norder Pebble guard\ndial Pebble "
              "guard_range 20\n"
              "expect Pebble.guard_range == 20\nexpect Pebble.owner == 1\nexpect "
              "player.inventory.core == 0");
    assert_false(rig.world->progress.cheated);
    refuse(&rig, "dial Pebble guard_range 26", "1 to 25");
    refuse(&rig, "dial Pebble damage 900", "not among the dials");
    refuse(&rig, "name Pebble pig", "already means something");
    refuse(&rig, "order Pebble roam", "it knows follow, stay, guard, gather");
    run(&rig, "players add ann\nspawn golem at 5 5 as plain with owner=player");
    refuse(&rig, "as ann order Pebble stay", "is not yours");
    refuse(&rig, "order plain stay", "takes no orders");
    rig_stop(&rig);
}

TEST(the_use_key_opens_a_golem_and_gives_an_animal_its_next_order)
{
    Rig rig = with_own("bound_golem");
    use_on(&rig, "c");
    assert_int_equal(opened_companion(rig.world, first_player(rig.world)).id, named(&rig, "c").id);
    run(&rig, "slot close\npress crouch");
    use_on(&rig, "c");
    run(&rig, "expect c.order == stay\nrelease crouch\nkill c\nwait 3\nkill item\nspawn wolf ahead "
              "2 as w with owner=player");
    use_on(&rig, "w");
    run(&rig, "expect w.order == stay");
    use_on(&rig, "w");
    run(&rig, "expect w.order == guard");
    rig_stop(&rig);
}

TEST(a_gatherer_brings_all_to_the_nearest_chest_while_its_owner_is_far_away)
{
    for (int seed = 1; seed <= soak(2, 40); seed++) {
        Rig rig = rig_start((RigDesc){.seed = (uint64_t)seed});
        run(&rig, "spawn chest at 64 60 as near\nspawn chest at 100 60 as far\nspawn rock 6 at 64 "
                  "62 spread 12\n"
                  "spawn tree 2 at 64 62 spread 12\nspawn rock at 64 90\nspawn bound_golem at 64 "
                  "62 as c with owner=player\n"
                  "order c gather\ntp 2 2\nwait 150");
        run(&rig, "expect near.inventory.stone == 30\nexpect near.inventory.log == 6\nexpect "
                  "near.inventory.stick == 4\n"
                  "expect count.rock == 1\nexpect count.item == 0");
        check_says(&rig, "why c", "nothing left to gather", false);
        check_watchdog(&rig);
        run(&rig, "spawn rock at 70 62\nwait 25\nexpect near.inventory.stone == 35");
        rig_stop(&rig);
    }
}

TEST(a_gatherer_says_when_there_is_no_chest_or_no_room_and_loses_nothing)
{
    Rig rig = with_own("bound_golem");
    run(&rig,
        "spawn rock 3 at 64 56 spread 4\norder c gather\nwait 25\nexpect c.inventory.stone == 10");
    assert_int_equal(count_events(&rig, "c", EVENT_REPORT), 1);
    check_says(&rig, "why c", "there is no chest", false);
    run(&rig, "spawn chest at 70 62 as box");
    Inventory *box = ADD(rig.world, Inventory, named(&rig, "box"));
    inventory_add(rig.world->config, box,
                  (Stack){config_find(rig.world->config, "stone"), 99 * STORAGE_SLOTS - 4, 0});
    run(&rig, "wait 15\nexpect c.inventory.stone == 6");
    check_says(&rig, "why c", "no room", false);
    run(&rig, "spawn chest at 58 62 as second\nwait 30\nexpect second.inventory.stone == 11");
    rig_stop(&rig);
}

TEST(a_guard_fights_what_comes_near_its_post_and_goes_back)
{
    static const char *const guards[] = {"bound_golem", "wolf", NULL};
    EACH_WITH (species, guards) {
        Rig rig = with_own(species);
        const Vec2 post = place_of(&rig, "c");
        run(&rig,
            "order c guard\ntp 5 5\nspawn pig at 66 58 as harmless\nspawn golem at 58 62\nwait 3\n"
            "expect c.state == guard\nkill harmless\nspawn tiger at 70 62 with hp=20 "
            "damage=1\nwait 20\n"
            "expect count.tiger == 0\nexpect c.state == guard\nexpect count.golem == 1");
        assert_true(vec2_distance(place_of(&rig, "c"), post) < 1);
        rig_stop(&rig);
    }
}

TEST(a_follower_fights_beside_its_owner_and_starts_nothing)
{
    Rig rig = with_own("wolf");
    run(&rig, "god on\nspawn pig at 66 64.5 as p\nwait 3\nexpect p.hp == 30");
    strike(&rig, "p");
    run(&rig, "wait 1\nexpect c.target == 3\nkill p\nwait 6\nspawn golem at 64.5 67.5 with hp=30 "
              "damage=0");
    run(&rig, "wait 15\nexpect count.golem == 0");
    rig_stop(&rig);
}

TEST(no_fight_starts_between_an_owner_and_theirs_or_two_of_theirs)
{
    EACH_WITH (species, followers) {
        Rig rig = with_own(species);
        run(&rig, "set c.hp 100\nspawn wolf ahead 4 as w with owner=player\nspawn bound_golem "
                  "ahead 5 as g with owner=player\norder g guard");
        strike(&rig, "c");
        count_events(&rig, "c", EVENT_HIT);
        for (int second = 0; second < 10; second++) {
            run(&rig, "wait 1\nexpect c.state != flee");
            for (const Event *event; (event = events_next(&rig.world->events, &rig.cursor));)
                assert_int_not_equal(event->type, EVENT_HIT);
        }
        rig_stop(&rig);
    }
}

TEST(a_follower_left_70_m_behind_catches_up_within_40_s_whatever_lies_between)
{
    static const char *const obstacles[] = {"hash", "fill wall 50 0 50 120",
                                            "fill wall 50 0 50 127", NULL};
    EACH_WITH (species, followers)
        EACH_WITH (obstacle, obstacles) {
            Rig rig = with_own(species);
            run(&rig, "tp 10 10\nmove c 11 11\n%s\ntp 81 10\nwait 40\nexpect distance.c.player < 6",
                obstacle);
            check_bodies(rig.world);
            rig_stop(&rig);
        }
}

TEST(it_is_neither_lost_nor_frozen_whatever_its_owner_does_and_told_to_stay_it_stays)
{
    static const char leaves_the_game[] =
        "players add ann\nset c.owner ann\nset stayer.owner ann\nplayers remove ann\nwait "
        "20\nplayers add ann\nmove ann 20 20\nwait 20\n"
        "expect distance.c.ann < 6\nset c.owner player\nset stayer.owner player";
    static const char *const absences[] = {"tp 5 5\nkill player\nwait 20\ntap respawn",
                                           leaves_the_game, "save here\nload here",
                                           "tp 120 120\nwait 30", NULL};
    EACH_WITH (species, followers)
        EACH_WITH (absence, absences) {
            Rig rig = with_own(species);
            run(&rig,
                "spawn %s at 80 64 as stayer with owner=player\norder stayer stay\n%s\nwait 25\n"
                "expect distance.c.player < 6\nexpect stayer.x == 80\nexpect stayer.z == 64\n"
                "order stayer follow\nwait 30\nexpect distance.stayer.player < 7",
                species, absence);
            check_watchdog(&rig);
            rig_stop(&rig);
        }
}

TEST(it_waits_on_the_bank_while_its_owner_swims_and_joins_them_on_the_other_side)
{
    Rows rows = rows_filled('.');
    rows_fill(&rows, 36, 0, 55, 63, 'W');
    Rig rig = rig_start((RigDesc){.rows = rows.text});
    run(&rig, "god on\nspawn wolf ahead 2 as c with owner=player\nlook 90\npress forward");
    for (int second = 0; second < 12; second++) {
        run(&rig, "wait 1");
        check_bodies(rig.world);
    }
    run(&rig, "release forward\nexpect player.x > 56\nwait 20\nexpect distance.c.player < 6");
    check_watchdog(&rig);
    rig_stop(&rig);
}

TEST(it_follows_through_a_doorway_and_past_a_fire_and_never_blocks_its_owner)
{
    EACH_WITH (species, followers) {
        Rig rig = with_own(species);
        run(&rig, "fill wall 0 55 63 55\nfill wall 65 55 127 55\nspawn campfire at 65.5 53.5\nmove "
                  "c 64.5 55.5\norder c stay\n"
                  "look 0\npress forward\nwait 4\nrelease forward\nexpect player.z < 50\nmove c 60 "
                  "60\norder c follow\n"
                  "wait 9\nexpect distance.c.player < 5");
        assert_true(GET(rig.world, Health, named(&rig, "c"))->wounds == 0);
        rig_stop(&rig);
    }
}

TEST(a_rune_is_a_line_of_one_golems_brain_and_the_result_is_an_ordinary_brain)
{
    Rig rig = with_own("bound_golem");
    refuse(&rig, "rune c 1 rune_of_home", "has no rune_of_home");
    run(&rig,
        "give rune_of_home\ngive rune_of_day\nspawn bound_golem ahead 4 as plain with "
        "owner=player\n"
        "rune c 1 rune_of_home\nrune c 3 rune_of_day\ndial c gather_range 22\norder c guard\ntp 64 "
        "90\nwait 10\nmove c 64 88\n"
        "hurt c 100\nhurt plain 100\nwait 1\nexpect c.state == go_home_to_mend\nexpect plain.state "
        "!= go_home_to_mend");
    check_says(&rig, "why c", "rune_of_home.brain:5", false);
    const uint64_t hash = world_hash(rig.world);
    run(&rig, "save s\nload s");
    assert_true(world_hash(rig.world) == hash);
    run(&rig, "wait 60\nexpect c.hp == 150\norder c gather\ntime 23:00\nwait 1\nexpect c.state == "
              "sleep\nbrain c");
    rig_write_brain(&rig, "copy", reply_string(&rig, "text"));
    run(&rig, "rune c 3 none\nexpect c.state != sleep\nexpect player.inventory.rune_of_day == "
              "1\nreload\nset twin.extends bound_golem\nset twin.brain copy\n"
              "expect twin.gather_range == 22\nspawn twin as t with owner=player\norder t "
              "gather\nwait 2\nexpect t.state == sleep");
    rig_stop(&rig);
}

TEST(the_other_runes_call_keep_watch_and_stomp)
{
    Rig rig = with_own("bound_golem");
    run(&rig, "give rune_of_calling\ngive rune_of_vigil\ngive rune_of_wrath\nrune c 1 "
              "rune_of_calling\nrune c 2 rune_of_vigil\n"
              "rune c 3 rune_of_wrath\norder c gather\nspawn bound_golem at 90 62 as other with "
              "owner=player\norder other guard\n"
              "tp 5 5\nwait 3\nspawn tiger at 60 62 as t with hp=500 damage=0 knockback=0");
    assert_true(seconds_until(&rig, "c", "stomp", 15) < 15);
    assert_true(seconds_until(&rig, "other", "attack", 15) < 15);
    rig_stop(&rig);
}

TEST(a_golem_is_mended_plated_and_rebuilt_from_its_core_as_it_was)
{
    Rig rig = with_own("bound_golem");
    run(&rig, "name c Pebble\norder Pebble stay\nhurt Pebble 20\ngive stone 30\nhold stone");
    use_on(&rig, "Pebble");
    run(&rig, "expect Pebble.hp == 145\ngive iron 2\nhold iron");
    use_on(&rig, "Pebble");
    run(&rig, "expect Pebble.damage > 12\ngive rune_of_day\nhold rune_of_day");
    use_on(&rig, "Pebble");
    run(&rig, "dial Pebble guard_range 7\nkill Pebble\nwait 4\nexpect count.bound_golem == 0\nsave "
              "s\nload s\n"
              "look at core\ntap use\nwait 0.1\nspawn workbench ahead 2\ncraft bound_golem\n"
              "expect Pebble.plates == 1\nexpect Pebble.guard_range == 7\nbrain Pebble");
    assert_non_null(strstr(reply_string(&rig, "text"), "to sleep when night"));
    assert_int_equal(ROW_COUNT(rig.world, Companion), 1);
    rig_stop(&rig);
}

TEST(food_and_patience_tame_a_pig_a_rabbit_and_a_wolf)
{
    static const char *const diets[][2] = {
        {"pig", "berry"}, {"rabbit", "carrot"}, {"wolf", "meat"}};
    for (int i = 0; i < COUNT_OF(diets); i++) {
        Rig rig = meadow_start(1, NULL);
        run(&rig,
            "time 17:00\ngive %s 9\nhold %s\npress crouch\nwait 0.1\nspawn %s ahead 7 as c\nwait 6",
            diets[i][1], diets[i][1], diets[i][0]);
        for (int press = 0; press < 5; press++)
            use_on(&rig, "c");
        run(&rig, "expect player.inventory.%s == 8", diets[i][1]);
        for (int treat = 1; treat < kind_named(&rig, diets[i][0])->life.tame_feeds; treat++) {
            assert_false(HAS(rig.world, Ownership, named(&rig, "c")));
            run(&rig, "wait 13");
            use_on(&rig, "c");
        }
        run(&rig, "wait 1\nexpect c.state == follow");
        run(&rig, "expect c.owner == 1\nselect 1\nrelease crouch\ntp 100 100\nwait 20\nexpect "
                  "distance.c.player < 6");
        rig_stop(&rig);
    }
}

TEST(meat_that_is_thrown_down_tames_a_wolf_too)
{
    Rig rig = meadow_start(1, NULL);
    run(&rig, "notarget on\ntime 17:00\ngive meat 9\nhold meat\nspawn wolf ahead 6 as c with "
              "roam_range=3");
    for (int treat = 0; treat < 5; treat++)
        run(&rig, "tap drop\nwait 20");
    run(&rig, "expect c.owner == 1");
    rig_stop(&rig);
}

TEST(a_pack_comes_to_one_who_crouches_with_meat_even_from_its_circle)
{
    for (int seed = 1; seed <= soak(2, 30); seed++) {
        Rig rig = meadow_start((uint64_t)seed, NULL);
        run(&rig,
            "time %s\ngive meat 9\nhold meat\nspawn wolf 4 ahead 11 spread 4\nwait 1.5\n"
            "press crouch\nwait 40\nexpect player.hp == 100",
            seed % 2 ? "17:00" : "23:00");
        assert_true(count_in_state(&rig, "wolf", "beg") > 0);
        rig_stop(&rig);
    }
}

TEST(a_pig_that_is_left_in_a_pen_stays_there)
{
    Rig rig = with_own("pig");
    run(&rig, "move c 23 23\nfill fence 20 20 26 26 hollow\ntp 90 23\nwait 60\nexpect c.x < 26\n"
              "expect c.state != follow");
    rig_stop(&rig);
}

TEST(a_blow_passes_through_ones_own_golem_to_the_enemy_behind_it)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "god on\nspawn golem ahead 3 as w with damage=0 knockback=0\n"
              "spawn bound_golem ahead 1.2 as c with owner=player damage=0 knockback=0\nlook at w\n"
              "press attack\nwait 6\nexpect c.hp == 150\nexpect w.hp < 300");
    rig_stop(&rig);
}

TEST(a_golem_cannot_be_mended_in_a_fight)
{
    Rig rig = with_own("bound_golem");
    run(&rig, "god on\nhurt c 50\nspawn golem ahead 4 as w with damage=0 knockback=0\nwait 3\n"
              "expect c.state == attack\ngive stone\nhold stone");
    use_on(&rig, "c");
    run(&rig, "expect c.hp == 100\nkill w\nwait 4");
    go_and_use(&rig, "c");
    run(&rig, "expect c.hp == 115");
    rig_stop(&rig);
}

TEST(a_player_can_make_only_so_many_golems_at_a_time)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "spawn workbench ahead 2\ngive core 6\ngive stone 120\ncraft bound_golem 3");
    refuse(&rig, "craft bound_golem 2", "no more than 4");
    run(&rig, "craft bound_golem");
    refuse(&rig, "craft bound_golem", "no more than 4");
    run(&rig, "kill bound_golem\ncraft bound_golem");
    rig_stop(&rig);
}

TEST(a_hurt_follower_with_the_rune_of_home_keeps_to_its_owner)
{
    Rig rig = with_own("bound_golem");
    run(&rig, "give rune_of_home\nrune c 1 rune_of_home\ntp 64 110\nwait 15\nhurt c 100\nwait 10\n"
              "expect distance.c.player < 6\nexpect c.hp > 80");
    rig_stop(&rig);
}

TEST(the_rune_of_home_saves_a_follower_from_a_fight_that_it_would_lose)
{
    Rig rig = with_own("bound_golem");
    run(&rig,
        "god on\ngive rune_of_home\nrune c 1 rune_of_home\nspawn golem ahead 3.5 with hp=5000");
    assert_true(seconds_until(&rig, "c", "run", 20) < 20);
    run(&rig, "wait 60\nexpect c.hp > 0");
    rig_stop(&rig);
}

TEST(a_gatherer_works_through_a_night_that_is_slept_away_unless_it_sleeps_too)
{
    for (int sleeps = 0; sleeps <= 1; sleeps++) {
        Rig rig = with_own("bound_golem");
        run(&rig,
            "spawn chest at 60 60 as box\nspawn rock 6 at 64 54 spread 5\nspawn bed at 64 66 as b\n"
            "give rune_of_day\nrune c 1 %s\ntime 21:00\norder c gather\nwait 1",
            sleeps ? "rune_of_day" : "none");
        use_on(&rig, "b");
        run(&rig,
            "wait 1\nexpect count.rock == %d\nexpect count.item "
            "== 0",
            sleeps ? 6 : 0);
        if (!sleeps)
            run(&rig, "expect box.inventory.stone == 30");
        check_bodies(rig.world);
        rig_stop(&rig);
    }
}

TEST(a_follower_backs_out_of_its_owners_face_and_then_stands)
{
    for (const char *const *species = followers; *species; species++) {
        Rig rig = with_own(*species);
        const Vec2 place = place_of(&rig, "c");
        run(&rig, "tp %g %g\nwait 4\nexpect distance.c.player > 1.2", (double)place.x,
            (double)place.z + 0.3);
        const Vec2 rest = place_of(&rig, "c");
        run(&rig, "wait 3");
        assert_true(vec2_distance(rest, place_of(&rig, "c")) < 0.05f);
        rig_stop(&rig);
    }
}

TEST(the_young_of_a_follower_come_along)
{
    Rig rig = meadow_start(1, NULL);
    run(&rig, "set pig.breed_interval 60\nspawn pig 2 ahead 3 with owner=player\nwait 61\n"
              "expect count.pig > 2\nset pig.breed_interval 9000\nset pig.grow_time 10\nwait 30\n"
              "tp 100 100\nwait 40");
    Entities pigs = living(&rig, "pig");
    ARRAY_EACH (const Entity, pig, pigs)
        assert_true(vec2_distance(flat(position_of(rig.world, *pig)), place_of(&rig, "player")) <
                    8);
    ARRAY_FREE(pigs);
    rig_stop(&rig);
}

TEST(a_tame_wolf_fights_a_wild_one_that_goes_for_its_owner)
{
    Rig rig = with_own("wolf");
    run(&rig, "god on\nspawn wolf ahead 8 as wild\nwait 10\nexpect wild.hp < 40");
    check_watchdog(&rig);
    rig_stop(&rig);
}

TEST(a_hungry_pig_in_a_tiny_bare_pen_does_not_pace_without_a_pause)
{
    enum { SECONDS = 120 };
    Rig rig = meadow_start(1, NULL);
    run(&rig, "notarget on\nset pig.hunger_time 5\nfill floor 40 40 42 42\n"
              "fill fence 39 39 43 39\nfill fence 39 43 43 43\nfill fence 39 40 39 42\n"
              "fill fence 43 40 43 42\nspawn pig at 41 40.5 as c\nwait 10");
    int at_rest = 0;
    for (int tick = 0; tick < SECONDS * TICK_RATE; tick++) {
        game_step(rig.game);
        const Motion *motion = GET(rig.world, Motion, named(&rig, "c"));
        at_rest += vec2_is_zero(flat(motion->velocity)) && motion->spin == 0;
    }
    CHECK(at_rest > SECONDS * TICK_RATE / 3, "it stood for %d ticks", at_rest);
    check_watchdog(&rig);
    rig_stop(&rig);
}

TEST(a_follower_does_not_go_on_shoving_at_those_who_got_there_first)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "tp 68.87 68.54\nspawn beacon at 67.5 66.5\nspawn arrow_tower at 63.5 66.5\n"
              "spawn bound_golem at 65.06 67.53 with owner=player\n"
              "spawn bound_golem at 65.62 66.61 with owner=player\n"
              "spawn bound_golem at 65.94 67.56 with owner=player\n"
              "spawn bound_golem at 64.7 66.7 as g with owner=player\nwait 20");
    const Vec2 rest = flat(position_of(rig.world, named(&rig, "g")));
    for (int i = 0; i < 20; i++) {
        run(&rig, "wait 0.25");
        CHECK_NEAR(vec2_distance(rest, flat(position_of(rig.world, named(&rig, "g")))), 0, 0.05);
    }
    rig_stop(&rig);
}
