// The bot plays islands from the first swing to the ending, and prints where the time went.
// GOLEMWOOD_ISLANDS says how many.
#include <string.h>

#include "playthrough/bot.h"
#include "runner/test.h"
#include "support/invariants.h"

enum { MOST_MINUTES = 150, MOST_AIMS = 24 };

typedef struct Aims {
    const char *aims[MOST_AIMS];
    Tick ticks[MOST_AIMS];
} Aims;

static void enter(Aims *aims, const char *aim, Tick ticks)
{
    int i = 0;
    while (aims->aims[i] && strcmp(aims->aims[i], aim) != 0)
        i++;
    aims->aims[i] = aim;
    aims->ticks[i] += ticks;
}

static bool play(int seed)
{
    Rig rig = rig_start((RigDesc){.map = "island", .seed = (uint64_t)seed});
    const World *world = rig.world;
    Bot bot = bot_new(rig.game);
    Aims aims = {0};
    while (world->progress.stage != STAGE_WON && world->tick < MOST_MINUTES * 60 * TICK_RATE) {
        const Tick began = world->tick;
        const char *aim = bot_advance(&bot);
        bot_idle(&bot, TICK_SECONDS);
        enter(&aims, aim, world->tick - began);
        check_bodies(world);
        check_watchdog(&rig);
    }
    const bool won = world->progress.stage == STAGE_WON;
    print_message("seed %d: %s after %.0f minutes, %d deaths, %d kills;", seed,
                  won ? "won" : "NOT WON", (double)seconds_in(world->tick) / 60,
                  world->progress.deaths, world->progress.kills);
    for (int i = 0; aims.aims[i]; i++)
        print_message(" %s %.1f", aims.aims[i], (double)seconds_in(aims.ticks[i]) / 60);
    print_message("\n");
    ledger_print(&bot.ledger);
    bot_free(&bot);
    rig_stop(&rig);
    return won;
}

TEST(the_bot_reaches_the_ending)
{
    const char *chosen = getenv("GOLEMWOOD_ISLANDS");
    const int seeds = soak(chosen ? (int)strtol(chosen, NULL, 10) : 3, 30);
    int wins = 0;
    for (int seed = 1; seed <= seeds; seed++)
        wins += play(seed);
    assert_int_equal(wins, seeds);
}
