// The number of threads decides how soon a tick is done, and nothing else. `./dev soak` runs these
// under ThreadSanitizer too.
#include <stdatomic.h>
#include <string.h>

#include "runner/test.h"
#include "support/invariants.h"
#include "support/maps.h"

enum { MOST_JOBS = 300 };

typedef struct Tally {
    int runs[MOST_JOBS];
    atomic_int running[MAX_THREADS];
    atomic_int clashes, highest_thread;
} Tally;

static void count_run(void *context, int index, int thread)
{
    Tally *tally = context;
    tally->clashes += tally->running[thread]++;
    tally->runs[index]++;
    if (thread > tally->highest_thread)
        tally->highest_thread = thread;
    tally->running[thread]--;
}

TEST(each_job_is_run_once_and_no_two_share_a_thread)
{
    Workers *workers = workers_new();
    Random random = random_stream(1, 1);
    for (int round = 0; round < soak(400, 40000); round++) {
        const int threads = 1 + random_below(&random, 9);
        const int count = random_below(&random, MOST_JOBS);
        Tally tally = {0};
        workers_run(workers, threads, count, count_run, &tally);
        for (int job = 0; job < MOST_JOBS; job++)
            assert_int_equal(tally.runs[job], job < count);
        assert_int_equal(tally.clashes, 0);
        assert_true(tally.highest_thread < threads);
    }
    workers_free(workers);
}

static const char species[] =
    "[soldier]\nextends = golem\nradius = 0.25\nhp = 40\naggro_range = 90\n"
    "[chaser]\nextends = golem\nradius = 0.25\naggro_range = 90\nneeds_sight = false\n"
    "[bomb]\nbrain = test\nradius = 0.25\naggro_range = 90\n";

static const char bomb[] = "state wait\nto run when notices_enemy\n"
                           "state run\ndo chase\nto burst when in_reach\nto burst when time > 1\n"
                           "state burst\nenter blast, summon soldier 1, become chaser\n";

// Enough are awake for seven threads, and they do all that a thought can do to others.
static Rig start_turmoil(uint64_t seed, int threads)
{
    Random random = random_stream(seed, 1);
    const Rows rows = rows_random(&random);
    Rig rig =
        rig_start((RigDesc){.rows = rows.text, .config = species, .brain = bomb, .seed = seed});
    run(&rig,
        "set world.threads %d\ngod on\npress forward\npress turn_left\n"
        "spawn soldier 1300 at 18 32 spread 22 with team=red\n"
        "spawn soldier 1300 at 46 32 spread 22 with team=blue\n"
        "spawn chaser 1200 at 32 32 spread 40\nspawn bomb 20 at 32 32 spread 30 with team=red\n"
        "spawn golem 60 at 32 32 spread 40\nspawn deer 40 at 32 32 spread 40\n"
        "spawn tiger 10 at 32 32 spread 40",
        threads);
    return rig;
}

static double seconds_on_workers(const Rig *rig)
{
    return workers_cpu_seconds(rig->world->workers);
}

static uint64_t hash_new_events(Rig *rig)
{
    uint64_t hash = 0;
    for (const Event *event; (event = events_next(&rig->world->events, &rig->cursor));)
        hash = hash_mix(hash_mix(hash, event->id), (uint64_t)event->tick << 8 | event->type);
    return hash;
}

TEST(one_two_and_seven_threads_give_the_same_hash_and_the_same_events)
{
    for (uint64_t seed = 1; seed <= (uint64_t)soak(1, 4); seed++) {
        Rig rigs[] = {start_turmoil(seed, 1), start_turmoil(seed, 2), start_turmoil(seed, 7)};
        for (int half = 0; half < soak(5, 40); half++) {
            for (int i = 0; i < COUNT_OF(rigs); i++) {
                run(&rigs[i], "wait 0.5");
                CHECK(world_hash(rigs[i].world) == world_hash(rigs[0].world),
                      "seed %d: world %d differs at tick %d", (int)seed, i, rigs[i].world->tick);
            }
            const uint64_t events = hash_new_events(&rigs[0]);
            assert_true(hash_new_events(&rigs[1]) == events && hash_new_events(&rigs[2]) == events);
        }
        assert_true(seconds_on_workers(&rigs[0]) == 0 && seconds_on_workers(&rigs[2]) > 0);
        run(&rigs[0], "expect count.bomb < 20");
        for (int i = 0; i < COUNT_OF(rigs); i++)
            rig_stop(&rigs[i]);
    }
}

TEST(a_battle_goes_on_the_same_after_a_load_or_a_rewind_on_other_threads)
{
    Rig rig = start_turmoil(2, 7);
    run(&rig, "wait %d\nsave here\nwait 0.75", soak(1, 9));
    const uint64_t hash = world_hash(rig.world);
    run(&rig, "set world.threads 2\nrewind 0.6\nreplay");
    assert_true(world_hash(rig.world) == hash);
    run(&rig, "set world.threads 3\nload here\nwait 0.75");
    assert_true(world_hash(rig.world) == hash);
    check_bodies(rig.world);
    rig_stop(&rig);
}

TEST(a_small_world_wakes_no_thread)
{
    Rig rig = rig_start((RigDesc){.config = species, .brain = bomb});
    run(&rig, "set world.threads 7\ngod on\nspawn chaser 500 at 64 64 spread 40\nwait 1");
    assert_true(seconds_on_workers(&rig) == 0);
    rig_stop(&rig);
}

TEST(the_number_of_threads_is_not_recorded)
{
    Rig rig = rig_start((RigDesc){.config = "[world]\nthreads = 3\n"});
    char *path = rig_write(&rig, "tape.gw", "", 0);
    run(&rig,
        "record start \"%s\"\nset world.threads 5\nset world.peaceful true\nwait 0.1\nrecord stop",
        path);
    Text tape = {0};
    assert_true(file_read_text(path, 1, &tape, &(Error){0}));
    assert_non_null(strstr(tape.bytes, "world.peaceful"));
    assert_null(strstr(tape.bytes, "threads"));
    text_free(&tape);
    free(path);
    rig_stop(&rig);
}
