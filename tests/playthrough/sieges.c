// The long night is won by one who builds a fort and fights from it, and by no lazy way.
#include "playthrough/bot.h"
#include "runner/test.h"
#include "sim/query/assault.h"
#include "support/rig.h"

#define KIT                                                                                        \
    "look 0 85\n"                                                                                  \
    "give nacre_armour\nhold nacre_armour\ntap use\nstep\ngive iron_pickaxe\ngive iron_spear\n"    \
    "give iron_axe\ngive longbow\ngive arrow 90\ngive bandage 30\ngive heart 3\n"                  \
    "give heartstone 4\nhold heartstone\ntap use\nstep\ntap use\nstep\ntap use\nstep\ntap "        \
    "use\nstep\n"                                                                                  \
    "give full_waterskin\ngive stew 5\ngive stick 50\ngive log 30\ngive stone 20\n"
// About what a whole run has by then.
#define FORT                                                                                       \
    "give battlement 80\ngive spikes 60\ngive arrow_tower 12\ngive fire_trap 16\ngive "            \
    "geyser_trap 5\ngive log 20\n"

#define LAST_LULL 0.74f

// What it wants for one tick.
typedef Wish Tactic(Bot *bot);

// With no tactic the bot does its best. The stage is set round a beacon at 64.5 64.5 on flat
// ground.
static bool holds_out(const char *map, int seed, const char *stage, Tactic *tactic, Ledger *ledger)
{
    Rig rig = rig_start(
        (RigDesc){.map = map, .seed = (uint64_t)seed, .config = "[world]\nrewind_time = 0\n"});
    const World *world = rig.world;
    Bot bot = bot_new(rig.game);
    if (!map)
        run(&rig, "tp 66.5 66.5\nspawn beacon at 64.5 64.5 as beacon");
    const Entity beacon = rig.world->progress.beacon =
        map ? world->progress.beacon : named(&rig, "beacon");
    const vec3s site = position_of(world, beacon);
    run(&rig, "tp %g %g\n" KIT "%s", (double)site.x + 2, (double)site.z + 2, stage);
    rig.world->progress.raids = RUINS;
    rig.world->progress.raids_beaten = INT32_MAX;
    rig.world->progress.night_held = map && !soak(0, 1) ? LAST_LULL : 0; // the short form
    while (bot_fortify(&bot))
        continue;
    assert_true(bot_use(&bot, beacon) && assault_is_under_way(world));
    while (world->progress.stage == STAGE_BURNING) {
        if (!tactic) {
            bot_defend(&bot);
            continue;
        }
        if (world->tick % TICK_RATE == 0)
            bot_snack(&bot);
        bot_step(&bot, tactic(&bot));
    }
    const bool won = world->progress.stage == STAGE_WON;
    print_message("seed %d: %s at %02d:%02d, and the player %s; %d kills, %d attackers at once\n",
                  seed, won ? "won" : "lost", world->time.clock / HOUR,
                  world->time.clock / MINUTE % 60, bot_lives(&bot) ? "lives" : "fell",
                  world->progress.kills, bot.ledger.most_attackers);
    *ledger = bot.ledger;
    bot_free(&bot);
    rig_stop(&rig);
    return won;
}

static void check_loses(const char *stage, Tactic *tactic)
{
    for (int seed = 1; seed <= soak(1, 3); seed++)
        CHECK(!holds_out(NULL, seed, stage, tactic, &(Ledger){0}), "it wins on seed %d", seed);
}

static Wish crouch(Bot *bot)
{
    (void)bot;
    return (Wish){.crouch = true};
}

static Wish swing_about(Bot *bot)
{
    bot_arm(bot, TAG_WOOD);
    bot_look(bot, (float)(bot->world->tick % 360), -20);
    return (Wish){.attack = true};
}

static Wish run_in_circles(Bot *bot)
{
    const Vec2 out = vec2_sub(bot_place(bot), bot->world->progress.assault.goal);
    const Vec2 way =
        vec2_along(vec2_right(vec2_unit(out)), vec2_unit(out), clamp(45 - vec2_length(out), -1, 1));
    bot_look(bot, yaw_of(way), 0);
    return (Wish){.way = way, .run = true};
}

// It is no sure thing.
TEST(a_fort_and_the_gifts_hold_off_thousands)
{
    const int nights = soak(1, 10);
    int wins = 0;
    for (int seed = 1; seed <= nights; seed++) {
        Ledger ledger;
        wins += holds_out("island", seed, FORT, NULL, &ledger) && ledger.most_attackers >= 2000;
    }
    assert_true(wins >= nights - nights / 5);
}

TEST(no_fort_wins_the_night_by_itself)
{
    check_loses(FORT, crouch);
    check_loses("fill stone_wall 58 58 71 71 hollow\nfill stone_wall 57 57 72 72 hollow\nfill "
                "stone_wall 56 56 73 73 hollow\n"
                "fill arrow_tower 59 59 70 70 hollow\nfill fire_trap 54 54 75 75 hollow\nfill "
                "spikes 51 51 78 78 hollow\nfill spikes 50 50 79 79 hollow\nfill "
                "spikes 55 55 74 74 hollow\n"
                "spawn bound_golem 4 with owner=player",
                swing_about);
}

TEST(running_away_all_night_loses)
{
    check_loses("", run_in_circles);
}
