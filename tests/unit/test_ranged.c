// Creatures that shoot, and creatures that go off.
#include "runner/test.h"
#include "support/invariants.h"

static const char odd[] = "[odd]\nbrain = test\naggro_range = 20\ndamage = 10\nknockback = 0\n";
static const char archer[] = "extends golem\nstate chase\ndo shoot, chase\n";
static const char bomb[] = "state fuse\nto dead when time > 1 then blast\n";

// Returns as soon as one is in the air.
static void await_arrow(Rig *rig)
{
    for (int tick = 0; tick < 5 * TICK_RATE && ROW_COUNT(rig->world, Drop) == 0; tick++)
        run(rig, "step");
    assert_int_equal(ROW_COUNT(rig->world, Drop), 1);
}

TEST(an_archer_closes_to_its_range_and_its_arrows_leave_nothing)
{
    Rig rig = rig_start((RigDesc){.config = odd, .brain = archer});
    run(&rig, "spawn odd ahead 18 as a");
    await_arrow(&rig);
    run(&rig, "expect distance.a.player > 11\nexpect distance.a.player <= 12");
    run(&rig, "expect player.hp == 100\nwait 0.7\nexpect player.hp < 91\nexpect count.arrow == 0");
    run(&rig, "expect player.inventory.arrow == 0\ngod on\nwait 20\nexpect a.state == chase");
    check_watchdog(&rig);
    rig_stop(&rig);
}

TEST(a_step_aside_or_a_wall_stops_an_arrow)
{
    static const char *const answers[] = {"tp ~2 ~", "fill wall 62 60 66 60", NULL};
    EACH_WITH (answer, answers) {
        Rig rig = rig_start((RigDesc){.config = odd, .brain = archer});
        run(&rig, "spawn odd ahead 11 with walk_speed=0 run_speed=0");
        await_arrow(&rig);
        run(&rig, "%s\nwait 1\nexpect player.hp == 100\nexpect count.arrow == 0", answer);
        rig_stop(&rig);
    }
}

TEST(an_arrow_passes_friends_and_is_credited)
{
    Rig rig = rig_start((RigDesc){.config = odd, .brain = archer});
    run(&rig, "notarget on\nspawn odd at 20 20 as a with team=red\n"
              "spawn golem at 24 20 as friend with team=red aggro_range=0\n"
              "spawn pig at 30 20 as foe with team=blue hp=5 walk_speed=0 run_speed=0\nwait 3\n"
              "expect friend.hp == 300\nexpect foe.state == dead");
    assert_int_equal(striker_of(rig.world, named(&rig, "foe")).id, named(&rig, "a").id);
    rig_stop(&rig);
}

TEST(an_arrow_flies_on_across_a_save_though_its_archer_is_gone)
{
    static const char *const fates[] = {"step", "kill a\nstep", "move arrow 5 5", NULL};
    EACH_WITH (fate, fates) {
        Rig rig = rig_start((RigDesc){.config = odd, .brain = archer});
        run(&rig, "spawn odd ahead 11 as a with corpse_time=0");
        await_arrow(&rig);
        run(&rig, "%s\nsave flying\nwait 2", fate);
        const uint64_t hash = world_hash(rig.world);
        run(&rig, "load flying\nwait 2");
        assert_true(world_hash(rig.world) == hash);
        rig_stop(&rig);
    }
}

TEST(why_says_what_keeps_an_archer_from_shooting)
{
    Rig rig = rig_start((RigDesc){.config = odd, .brain = archer});
    run(&rig, "spawn odd ahead 18 as a with walk_speed=0 run_speed=0\nwait 1");
    check_says(&rig, "why a", "shot_range is 12 m", false);
    run(&rig, "set odd.ammo none");
    check_says(&rig, "why a", "nothing to shoot", false);
    rig_stop(&rig);
}

TEST(a_blast_strikes_all_in_range_but_its_team_and_the_sheltered)
{
    Rig rig = rig_start(
        (RigDesc){.config = "[odd]\nbrain = test\nsmash_damage = 1000\n[golem]\nheal_rate = 0\n"
                            "aggro_range = 0\nradius = 0.4\nheight = 1\n",
                  .brain = bomb});
    run(&rig, "spawn odd at 20.5 20.5 with team=red\ntp 20.5 22.5\nspawn golem at 23 20.5 as near\n"
              "spawn golem at 26 20.5 as far\nspawn golem at 22 22 as friend with team=red\n"
              "fill wall 19 20 19 20\nfill wall 10 20 10 20\nspawn golem at 18 20.5 as behind\n"
              "wait 1.3\nexpect near.hp == 290\nexpect player.hp < 91\nexpect far.hp == 300\n"
              "expect friend.hp == 300\nexpect behind.hp == 300\nexpect count.wall == 1");
    rig_stop(&rig);
}

TEST(a_bomb_can_go_off_at_a_wall_and_spares_its_helpers)
{
    Rig rig = rig_start(
        (RigDesc){.config = "[odd]\nbrain = test\nneeds_sight = false\nsmash_damage = "
                            "1000\nblast_range = 6\n[golem]\nhelps = odd\naggro_range = 0\n",
                  .brain = "extends golem\nstate chase\nto fuse when held_up\nstate fuse\nto dead "
                           "when time > 1 then blast\n"});
    run(&rig, "god on\nfill wall 61 61 67 67 hollow\nspawn odd at 64.5 56 as b\nspawn golem at 60 "
              "57 as g\nwait 0.1");
    assert_true(seconds_until(&rig, "b", "fuse", 6) < 6);
    run(&rig, "expect count.wall == 24\nwait 1.3\nexpect count.wall < 18\nexpect g.hp == 300");
    rig_stop(&rig);
}

TEST(a_crowd_that_all_goes_off_at_once_deals_a_bounded_number_of_blows)
{
    Rig rig = rig_start(
        (RigDesc){.config = "[odd]\nbrain = test\ndamage = 0\nblast_range = 1000\nradius = 0.1\n",
                  .brain = "state bang\nenter blast\n"});
    run(&rig, "spawn odd 2000 at 30 30 spread 20\nwait 0.12");
    CHECK(rig.world->blows.capacity > 2000 && rig.world->blows.capacity < 600000, "room for %d",
          rig.world->blows.capacity);
    rig_stop(&rig);
}
