// A whole day and night of real time on an island, with everything that a player and a tinkerer
// might do.
#include <malloc.h>

#include "runner/test.h"
#include "support/invariants.h"

// The sanitizers have their own heap, and look for leaks in it themselves.
static double heap_mib(void)
{
    const struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / (1 << 20);
}

static void work_at_random(Rig *rig, Random *random)
{
    static const char *const things[] = {"shovel",   "wall", "fence", "door", "floor",      "roof",
                                         "campfire", "trap", "bow",   "axe",  "stone_wall", "bed"};
    const char *thing = things[random_below(random, COUNT_OF(things))];
    attempt(rig->console, "give %s", thing);
    attempt(rig->console, "hold %s", thing);
}

// What has been added is taken away again now and then, so that what is left to grow is a leak.
static void tidy(Rig *rig, int minute)
{
    if (minute % 30 == 29)
        run(rig,
            "kill building\nkill item\nkill golem\nkill tiger\nkill pig\nkill wolf\nkill bird");
    if (minute % 45 == 1) {
        const uint64_t hash = world_hash(rig->world);

        run(rig, "save soak\nload soak\nreload");
        assert_true(world_hash(rig->world) == hash);
    }
    if (minute % 45 == 20)
        run(rig, "rewind 7");
}

TEST(a_day_of_random_play_has_no_crash_no_growth_and_no_finding)
{
    const int minutes = soak(3, 24 * 60);
    const char *chosen = getenv("GOLEMWOOD_SEED");
    const int first_seed = chosen ? (int)strtol(chosen, NULL, 10) : 1;
    for (int seed = first_seed; seed < first_seed + soak(1, 3); seed++) {
        Rig rig = rig_start((RigDesc){.map = "island", .seed = (uint64_t)seed});
        Random random = random_stream((uint64_t)seed, 5);
        double peaks[2] = {0}; // in the first half, and the second
        for (int minute = 0; minute < minutes; minute++) {
            for (int tick = 0; tick < 60 * TICK_RATE; tick++) {
                play_at_random(&rig, &random);
                if (random_below(&random, 15 * TICK_RATE) == 0)
                    (random_below(&random, 2) ? meddle_at_random : work_at_random)(&rig, &random);
                game_step(rig.game);
            }
            check_bodies(rig.world);
            check_watchdog(&rig);
            peaks[2 * minute / minutes] = fmax(peaks[2 * minute / minutes], heap_mib());
            tidy(&rig, minute);
        }

        print_message("seed %d: the heap peaked at %.1f MiB, and then at %.1f\n", seed, peaks[0],
                      peaks[1]);
        CHECK(minutes < 60 || peaks[1] < 1.1 * peaks[0], "memory grows");
        rig_stop(&rig);
    }
}
