// Any number of players in one world.
#include <string.h>

#include "runner/test.h"
#include "sim/read_player.h"
#include "support/invariants.h"

// Each stands far from the other, and has woken a golem.
static Rig start_two_fights(void)
{
    Rig rig = rig_start((RigDesc){.seed = 3});
    run(&rig, "players add ann\ntp 20 20\nas ann tp 100 100\n"
              "spawn golem at 20 17 as near\nspawn golem at 100 97 as far\nwait 1\n"
              "look at near\npress attack\nas ann look at far\nas ann press attack");
    return rig;
}

static Entity quarry_of(const Rig *rig, const char *name)
{
    return GET(rig->world, Mind, named(rig, name))->target;
}

TEST(two_players_fight_two_golems_apart)
{
    Rig rig = start_two_fights();
    run(&rig, "wait 4\nexpect player.hp < 100\nexpect ann.hp < 100\nexpect near.hp < 300\n"
              "expect far.hp < 300");
    assert_int_equal(quarry_of(&rig, "near").id, named(&rig, "player").id);
    assert_int_equal(quarry_of(&rig, "far").id, named(&rig, "ann").id);
    run(&rig, "kill ann\nwait 3\nexpect far.state != attack\nexpect near.state == attack");
    rig_stop(&rig);
}

TEST(two_fights_save_load_rewind_and_replay_to_the_same_hash)
{
    Rig rig = start_two_fights();
    const char *rest = "wait 2\nas ann press left\nrelease attack\nwait 3";
    run(&rig, "wait 1\nsave middle\n%s\nrecord both", rest);
    const uint64_t end = world_hash(rig.world);
    run(&rig, "rewind 4");
    assert_true(world_hash(rig.world) != end);
    run(&rig, "replay 4");
    assert_true(world_hash(rig.world) == end);
    run(&rig, "load middle\n%s", rest);
    assert_true(world_hash(rig.world) == end);

    Rig viewer = rig_start((RigDesc){0});
    run(&viewer, "play %s/recordings/both.gw", rig.folder);
    assert_true(world_hash(viewer.world) == end);
    rig_stop(&viewer);
    rig_stop(&rig);
}

TEST(each_has_their_own_input_pack_needs_bed_and_map)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "set player.discover_range 10\nplayers add ann\nas ann tp 110 110\nas ann give bed\n"
              "as ann hold bed\nas ann look 0 -40\nas ann tap attack\nwait 1\n"
              "as ann give stone 3\ngod on\nas ann press run\nas ann press right\nwait 2\n"
              "expect player.x == 64.5\nexpect ann.x > 115\n"
              "expect player.inventory.stone == 0\nas ann expect player.inventory.stone == 3\n"
              "expect player.stamina == 100\nexpect ann.stamina < 100");
    assert_true(has_discovered(rig.world, named(&rig, "ann"), (Cell){110, 110}));
    assert_false(has_discovered(rig.world, named(&rig, "player"), (Cell){110, 110}));
    run(&rig, "as ann release right\ntp 30 30\nkill player\nkill ann\nrespawn\nas ann respawn\n"
              "wait 0.2\nexpect player.x == 64.5\nexpect distance.ann.bed < 0.1");
    assert_int_equal(lost_pack_of(rig.world, named(&rig, "player")).id, 0);
    assert_int_not_equal(lost_pack_of(rig.world, named(&rig, "ann")).id, 0);
    rig_stop(&rig);
}

TEST(every_species_notices_whichever_player_is_there)
{
    EACH_WITH (species, all_species) {
        Rig rig =
            rig_start((RigDesc){.config = "[pig]\nalarm_range = 5\n[crab]\nalarm_range = 5\n"});
        run(&rig,
            "players add ann\nas ann god on\nas ann tp 20 20\n"
            "spawn %s at 20 18.5 facing 180 as c\nwait 1",
            species);
        CHECK(quarry_of(&rig, "c").id == named(&rig, "ann").id, "the %s ignores her", species);
        rig_stop(&rig);
    }
}

TEST(one_who_cannot_be_attacked_does_not_shield_one_who_can)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig,
        "players add ann\nkill player\nrespawn\nwait 0.2\nas ann tp 64.5 58\n"
        "spawn golem at 64.5 61.8 as g\nwait 5\nexpect ann.hp < 100\nexpect player.hp == 100");
    rig_stop(&rig);
}

TEST(one_who_is_removed_keeps_their_pack_and_place)
{
    Rig rig = start_two_fights();
    run(&rig, "as ann give heart\nas ann slot 2 click\nwait 3");
    const Entity ann = named(&rig, "ann");
    const Vec2 place = place_of(&rig, "ann");
    const float health = hit_points(rig.world, ann);
    run(&rig, "players remove ann");
    assert_int_equal(cJSON_GetArraySize(cJSON_GetObjectItem(rig.reply, "players")), 1);
    refuse(&rig, "as ann jump", "has left");
    run(&rig, "kill near\nwait 20\nexpect far.state == idle\nsave away\nload away\n"
              "players add ann\nas ann slot close\nexpect ann.inventory.heart == 1");
    assert_int_equal(named(&rig, "ann").id, ann.id);
    assert_true(vec2_distance(place_of(&rig, "ann"), place) == 0);
    assert_true(hit_points(rig.world, ann) == health && health < 100);
    rig_stop(&rig);
}

TEST(leaving_in_a_fall_does_not_break_it)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "players add ann\nas ann noclip on\nas ann look 0 89\nas ann press forward\nwait "
              "4\nas ann release forward\nas ann noclip off\nwait 1\nplayers remove ann");
    refuse(&rig, "expect ann.hp > 0", "has left");
    run(&rig, "players add ann\nwait 2\nexpect ann.y == 0\nexpect ann.state == dead");
    rig_stop(&rig);
}

TEST(two_who_take_one_stack_get_it_once)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig,
        "players add ann\ntp 20 22.5\nas ann tp 20 17.5\nspawn heart at 20 20 as h\n"
        "look at h\nas ann look at h\ntap use\nas ann tap use\nwait 1\nexpect count.heart == 0");
    const KindId heart = config_find(rig.world->config, "heart");
    int hearts = 0;
    PLAYERS_EACH (who, rig.world)
        hearts += inventory_count(GET(rig.world, Inventory, who), heart);
    assert_int_equal(hearts, 1);
    rig_stop(&rig);
}

TEST(the_beacon_is_held_by_whoever_is_there)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "players add ann\nas ann god on\nspawn beacon at 64.5 61 as b\ngive heart 3\n"
              "look at b\ntap use\nwait 1\nkill player\nwait 1\nexpect ann.quest == burning\n"
              "time 05:29\nwait 2\nexpect player.quest == won");
    rig_stop(&rig);
}

TEST(bad_players_are_refused_with_the_cause)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "players add ann\nspawn pig as bacon");
    refuse(&rig, "players add ann", "already");
    refuse(&rig, "players add bacon", "already");
    refuse(&rig, "players add golem", "already");
    refuse(&rig, "players remove player", "cannot be removed");
    refuse(&rig, "as anne god on", "did you mean ann");
    refuse(&rig, "as bacon god on", "no player");
    refuse(&rig, "spawn pig as ann", "player's name");
    for (int i = 2; i < MAX_PLAYERS; i++)
        run(&rig, "players add guest%d", i);
    refuse(&rig, "players add late", "256 players");
    run(&rig, "wait 1\nsave full\nload full");
    check_bodies(rig.world);
    rig_stop(&rig);
}
