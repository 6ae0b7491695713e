// Sleepers cost next to nothing, and are no different for it.
#include "runner/test.h"
#include "sim/change/dormancy.h"
#include "support/brains.h"
#include "support/invariants.h"
#include "support/maps.h"

static Rig start_camp(uint64_t seed, const char *brain)
{
    Random random = random_stream(seed, 1);
    const Rows rows = rows_random(&random);
    Rig rig = rig_start((RigDesc){
        .rows = rows.text, .seed = seed, .brain = brain, .config = "[odd]\nbrain = test\n"});
    run(&rig, "god on\nspawn golem 40 at 32 32 spread 40\nspawn odd 6 at 32 32 spread 30\n"
              "spawn crocodile 2 at 32 32 spread 30");
    return rig;
}

static void play_a_tick(Rig *rig, Random *random)
{
    play_at_random(rig, random);
    if (random_below(random, 90) == 0)
        meddle_at_random(rig, random);
    if (random_below(random, 200) == 0)
        attempt(rig->console, "tp %d 32", random_below(random, MAP_SIDE));
    game_step(rig->game);
}

// The twin forgets at every tick all that spares the dormant a thought.
TEST(a_world_whose_sleepers_doze_goes_just_as_one_whose_sleepers_think)
{
    int spared = 0;
    for (uint64_t seed = 1; seed <= (uint64_t)soak(4, 300); seed++) {
        Random random = random_stream(seed, 2);
        Text brain = brain_random(&random);
        Rig rig = start_camp(seed, brain.bytes);
        Rig twin = start_camp(seed, brain.bytes);
        Random same = random;
        for (int tick = 0; tick < 15 * TICK_RATE && creature_count(rig.world) < 300; tick++) {
            play_a_tick(&rig, &random);
            dormancy_reconsider(twin.world);
            play_a_tick(&twin, &same);
            spared += twin.world->doze_watch.thoughts - rig.world->doze_watch.thoughts;
            CHECK(tick % 30 != 0 || (world_hash(rig.world) == world_hash(twin.world) &&
                                     rig.world->events.count == twin.world->events.count),
                  "seed %d: they differ at tick %d", (int)seed, tick);
        }
        rig_stop(&twin);
        rig_stop(&rig);
        text_free(&brain);
    }
    assert_true(spared > 1000);
}

TEST(sleepers_far_from_a_player_are_hardly_visited_and_wake_when_the_range_grows)
{
    enum { COUNT = 500 };
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "god on\ntp 5 5\nspawn golem %d at 80 80 spread 45\nwait 3", COUNT);
    assert_int_equal(rig.world->ecs.dormant, COUNT);
    int thoughts = 0;
    for (int tick = 0; tick < TICK_RATE; tick++) {
        game_step(rig.game);
        thoughts += rig.world->doze_watch.thoughts;
    }
    assert_true(thoughts < COUNT / 2); // and each would have ten
    run(&rig, "set golem.aggro_range 200\nwait 0.1");
    assert_int_equal(rig.world->ecs.dormant, 0);
    rig_stop(&rig);
}
