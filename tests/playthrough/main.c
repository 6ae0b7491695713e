// The bot plays islands from the first swing to the ending, and prints where the time went.
// GOLEMWOOD_SEED has it play one in full, and say what it does.
#include "playthrough/bot.h"
#include "runner/test.h"
#include "support/invariants.h"

enum { MOST_MINUTES = 150 };

typedef struct Result {
    bool is_done;
    float minutes;
    Ledger ledger;
} Result;

// To the ending or, in the short form, to the end of the first raid.
static Result play(Rig *rig, const char *name, bool is_whole)
{
    const World *world = rig->game->world;
    const Tick began = world->tick;
    Bot bot = bot_new(rig->game);
    Result result = {0};
    for (const char *last = NULL; !result.is_done && result.minutes < MOST_MINUTES;) {
        const char *aim = bot_advance(&bot);
        if (aim != last && getenv("GOLEMWOOD_SEED"))
            print_message("%.1f: %s, at %.0f %.0f\n", (double)result.minutes, aim,
                          (double)bot_place(&bot).x, (double)bot_place(&bot).z);
        if (!bot_lives(&bot) && getenv("GOLEMWOOD_SEED"))
            print_message("it fell to: %s\n", killer_name(world, bot.self));
        last = aim;
        bot_idle(&bot, TICK_SECONDS);
        check_bodies(world);
        check_watchdog(rig);
        result.minutes = seconds_since(world, began) / 60;
        result.is_done =
            is_whole ? world->progress.stage == STAGE_WON : world->progress.raids_beaten > 0;
    }
    print_message("%s: %s after %.0f minutes, %d deaths, %d places;", name,
                  result.is_done ? "done" : "NOT DONE", (double)result.minutes,
                  world->progress.deaths, places_cleared(world));
    ledger_print(&bot.ledger);
    result.ledger = bot.ledger;
    bot_free(&bot);
    rig_stop(rig);
    return result;
}

static const char config[] = "[world]\nrewind_time = 0\nthreads = 1\n";

static void play_islands(int first, int last, bool is_whole)
{
    const int count = last - first + 1;
    int timely = 0;
    int lively = 0;
    for (int seed = first; seed <= last; seed++) {
        Rig rig = rig_start((RigDesc){.map = "island", .seed = (uint64_t)seed, .config = config});
        const Result result = play(&rig, number_text((float)seed).text, is_whole);
        const float chores = seconds_in(result.ledger.ticks[ACTIVITY_WALKING] +
                                        result.ledger.ticks[ACTIVITY_GATHERING]) /
                             60;
        timely += result.is_done && (!is_whole || (result.minutes >= 60 && result.minutes <= 90 &&
                                                   chores < 0.4f * result.minutes));
        lively += seconds_in(result.ledger.longest_lull) <= 5 * 60;
    }
    assert_int_equal(timely, count);
    assert_int_equal(lively, count);
}

TEST(the_bot_reaches_the_ending)
{
    const char *chosen = getenv("GOLEMWOOD_SEED");
    const int seed = chosen ? (int)strtol(chosen, NULL, 10) : 1;
    play_islands(seed, chosen ? seed : soak(1, 30), chosen || soak(0, 1));
}

TEST(the_bot_finishes_a_run_from_a_released_save)
{
    Rig rig = rig_start((RigDesc){.config = config});
    run(&rig, "load " GOLEMWOOD_SOURCE_DIR "/tests/saves/format-1-%s.save",
        soak(0, 1) ? "island" : "beacon");
    assert_true(play(&rig, "format 1", true).is_done);
}
