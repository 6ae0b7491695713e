// A real server and real headless guests, each a process behind a bad line of its own, play on an
// island while guests are stalled, cut off and killed. This process is one more guest, the auditor,
// who only watches, and keeps the accounts after every tick.
//
// GOLEMWOOD_OTHER_BUILD names a second build of the game. It then takes turns with the one beside
// this program, as guest and as host.
#include <SDL.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "net_soak/accounts.h"
#include "net_soak/errands.h"
#include "runner/test.h"
#include "sim/query/players.h"
#include "support/child.h"
#include "support/proxy.h"

#define PATIENCE 120.0 // seconds

enum { MOST_BOTS = 8, FEWEST_SEAMS = 10 };

typedef struct GuestProcess {
    char name[NAME_SIZE];
    Child game;
    Proxy line;
    Errand errand;
    int lives;
    bool is_busy; // with a line that it has yet to answer
    bool is_in;   // it has answered one
    double told_at, trouble_at;
} GuestProcess;

typedef struct Trial {
    Rig auditor;
    Accounts accounts;
    char *builds[2];
    Child server;
    GuestProcess bots[MOST_BOTS];
    int bot_count;
    Random random;
    double now;
    bool is_calm; // the bots are left alone, and given nothing to do
    int lines, at_chests, throws, stalls, cuts, kills;
} Trial;

// Its user folder has that name.
static Child start_game(const Trial *trial, const char *program, const char *name,
                        const char *words)
{
    char *folder = path_join(trial->auditor.folder, name);
    char *log = path_join(trial->auditor.folder, "log");
    char *rest = string_clone(words);
    ARRAY(const char *) all = {0};
    ARRAY_PUSH(all, program);
    char *cursor = rest;
    for (const char *word; (word = string_next_word(&cursor));)
        ARRAY_PUSH(all, word);
    const char *const usual[] = {"--json", "--user-dir", folder, NULL};
    for (int i = 0; i < COUNT_OF(usual); i++)
        ARRAY_PUSH(all, usual[i]);
    const Child child = child_start(all.items, log);
    ARRAY_FREE(all);
    free(rest);
    free(log);
    free(folder);
    return child;
}

static void start_bot(Trial *trial, GuestProcess *bot)
{
    char words[MAX_LINE];
    snprintf(words, sizeof words, "--headless --join 127.0.0.1:%d --name %s",
             bot->line.address.port, bot->name);
    const char *program = trial->builds[(bot - trial->bots + bot->lives++) % 2];
    bot->game = start_game(trial, program, bot->name, words);
    child_tell(&bot->game, "net");
    bot->is_busy = true;
    bot->is_in = false;
    bot->told_at = trial->now;
}

static double some_time_from_now(Trial *trial, int most_seconds)
{
    return trial->now + random_between(&trial->random, 0.2f, (float)most_seconds);
}

static void make_trouble(Trial *trial, GuestProcess *bot)
{
    const int trouble = (trial->stalls + trial->cuts + trial->kills) % 4;
    if (trouble % 2) {
        bot->line.line.stall_until = some_time_from_now(trial, soak(1, 12));
        trial->stalls++;
        return;
    }
    // After a cut the host knows at once. A game that is killed behind a stalled line is still
    // there for the host when it joins again.
    if (trouble == 0)
        proxy_cut(&bot->line);
    else if (random_below(&trial->random, 2))
        bot->line.line.stall_until = trial->now + 1;
    child_stop(&bot->game, SIGKILL);
    trial->cuts += trouble == 0;
    trial->kills += trouble != 0;
}

static void give_errand(Trial *trial, GuestProcess *bot)
{
    const World *world = trial->auditor.world;
    const Entity who = player_named(world, bot->name);
    if (!HAS(world, Body, who))
        return;
    Text line = {0};
    errand_next_line(&bot->errand, world, who, &trial->random, &line);
    child_tell(&bot->game, line.bytes);
    text_free(&line);
    bot->is_busy = true;
    bot->told_at = trial->now;
    trial->lines++;
}

static void tend(Trial *trial, GuestProcess *bot)
{
    if (!bot->game.id && trial->now >= bot->trouble_at)
        start_bot(trial, bot);
    if (!bot->game.id)
        return;
    char *reply = child_next_line(&bot->game);
    if (reply && !bot->is_in)
        bot->trouble_at = some_time_from_now(trial, soak(6, 90));
    bot->is_in |= reply != NULL;
    bot->is_busy &= !reply;
    free(reply);
    CHECK(!bot->is_busy || trial->now < bot->told_at + PATIENCE, "%s does not answer; see %s/log",
          bot->name, trial->auditor.folder);
    if (trial->is_calm || !bot->is_in)
        return;
    if (trial->now >= bot->trouble_at) {
        make_trouble(trial, bot);
        bot->trouble_at = some_time_from_now(trial, bot->game.id ? soak(6, 90) : soak(1, 10));
    } else if (!bot->is_busy) {
        give_errand(trial, bot);
    }
}

static void pass_moment(Trial *trial)
{
    Net *net = &trial->auditor.console->net;
    net_wait(net, 0.004);
    const double before = trial->now;
    trial->now = clock_seconds();
    net_receive(net, trial->now);
    guest_advance(net->guest, trial->now - before);
    net_send(net, trial->now);
    CHECK(!net_is_lost(net), "the auditor is lost: %s", guest_state(net->guest)->why.message);
    for (int i = 0; i < trial->bot_count; i++)
        proxy_run(&trial->bots[i].line, trial->now);
}

// The next line, which must be JSON, to be released with cJSON_Delete.
static cJSON *await_reply(Trial *trial, Child *game)
{
    const double deadline = clock_seconds() + PATIENCE;
    char *line;
    while (!(line = child_next_line(game))) {
        CHECK(clock_seconds() < deadline, "a game does not answer; see %s/log",
              trial->auditor.folder);
        if (trial->auditor.console->net.guest)
            pass_moment(trial);
        else
            SDL_Delay(5);
    }
    cJSON *reply = cJSON_Parse(line);
    CHECK(reply && !cJSON_GetObjectItem(reply, "error"), "a game answers %s", line);
    free(line);
    return reply;
}

// It leaves the reply in the auditor's rig.
static void ask(Trial *trial, Child *game, const char *line)
{
    child_tell(game, line);
    cJSON *reply = await_reply(trial, game);
    cJSON_Delete(trial->auditor.reply);
    trial->auditor.reply = reply;
}

static void audit(void *context)
{
    Trial *trial = context;
    const World *world = trial->auditor.world;
    accounts_update(&trial->accounts, world);
    const int surplus = accounts_surplus(&trial->accounts, world);
    CHECK(surplus == 0, "at tick %d there are %+d nuggets; see %s", world->tick, surplus,
          trial->auditor.folder);
}

static void note_order(void *context, Change change, const Order *order)
{
    Trial *trial = context;
    if (change != CHANGE_ORDER || order->type != ORDER_HANDLE)
        return;
    trial->at_chests += order->handle.slot >= FIRST_CHEST_SLOT;
    trial->throws += order->handle.handling == HANDLING_DROP;
}

static void start_server(Trial *trial, int round)
{
    trial->server = start_game(trial, trial->builds[round % 2], "server",
                               "server --listen 127.0.0.1:0 --seed 3");
    cJSON *first = await_reply(trial, &trial->server);
    const int port = (int)cJSON_GetNumberValue(cJSON_GetObjectItem(first, "listening"));
    cJSON_Delete(first);
    const JoinDesc desc = {.address = {"127.0.0.1", port}, .name = "auditor", .password = ""};
    Error error;
    CHECK(net_join(&trial->auditor.console->net, trial->auditor.game, &desc, (Meter){0}, &error) ==
              JOIN_DONE,
          "%s", error.message);
    trial->accounts.cursor = trial->auditor.world->events.count;
    trial->now = clock_seconds();
    for (int i = 0; i < trial->bot_count; i++) {
        GuestProcess *bot = &trial->bots[i];
        const LineQuality line = {.delay = 0.02 + 0.015 * i, .jitter = 0.01 + 0.01 * i};
        snprintf(bot->name, sizeof bot->name, "bot%d", i + 1);
        CHECK(proxy_open(&bot->line, 0, port, line, &error), "%s", error.message);
        bot->trouble_at = 0;
    }
}

static void keep_up_seams(Trial *trial)
{
    const World *world = trial->auditor.world;
    Entities seams = fixtures_called(world, "seam");
    const vec3s camp = GET(world, Home, first_player(world))->position;
    char line[MAX_LINE];
    snprintf(line, sizeof line, "spawn seam %d at %.0f %.0f spread %d", FEWEST_SEAMS,
             (double)camp.x, (double)camp.z, soak(7, 20));
    if (seams.count < FEWEST_SEAMS) {
        const int known = trial->accounts.seams;
        ask(trial, &trial->server, line);
        while (trial->accounts.seams == known)
            pass_moment(trial);
    }
    ARRAY_FREE(seams);
}

static bool has_done_everything(const Trial *trial)
{
    const Accounts *accounts = &trial->accounts;
    return accounts->mined && accounts->picked_up && accounts->crafted && accounts->built &&
           trial->at_chests && trial->throws && trial->stalls && trial->cuts && trial->kills;
}

static void print_summary(const Trial *trial)
{
    const Accounts *accounts = &trial->accounts;
    printf(
        "%.0f s: %d lines; %d mined, %d picked up, %d crafted, %d built, %d thrown, %d clicks in "
        "chests, %d deaths; %d stalls, %d cuts, %d kills\n",
        (double)seconds_in(trial->auditor.world->tick), trial->lines, accounts->mined,
        accounts->picked_up, accounts->crafted, accounts->built, trial->throws, trial->at_chests,
        accounts->deaths, trial->stalls, trial->cuts, trial->kills);
    fflush(stdout);
}

static void play_for(Trial *trial, double seconds)
{
    const double end = trial->now + seconds;
    trial->is_calm = false;
    while (trial->now < end + (has_done_everything(trial) ? 0 : PATIENCE)) {
        pass_moment(trial);
        keep_up_seams(trial);
        for (int i = 0; i < trial->bot_count; i++)
            tend(trial, &trial->bots[i]);
    }
    print_summary(trial);
    CHECK(has_done_everything(trial), "the bots leave something undone");
}

static int desyncs_at_server(Trial *trial)
{
    ask(trial, &trial->server, "net");
    return (int)cJSON_GetNumberValue(cJSON_GetObjectItem(trial->auditor.reply, "desyncs"));
}

static bool has_servers_hash(Trial *trial, GuestProcess *bot)
{
    ask(trial, &trial->server, "hash");
    char *hash = string_clone(reply_string(&trial->auditor, "hash"));
    ask(trial, &bot->game, "hash");
    const bool is_same = strcmp(reply_string(&trial->auditor, "hash"), hash) == 0;
    free(hash);
    return is_same;
}

// It leaves the world paused.
static void compare_hashes(Trial *trial)
{
    trial->is_calm = true;
    for (int i = 0; i < trial->bot_count; i++)
        for (GuestProcess *bot = &trial->bots[i]; !bot->game.id || bot->is_busy; tend(trial, bot))
            pass_moment(trial);
    ask(trial, &trial->server, "pause on");
    const double deadline = trial->now + PATIENCE;
    for (int i = 0; i < trial->bot_count; i++)
        while (!has_servers_hash(trial, &trial->bots[i]))
            CHECK(trial->now < deadline, "%s has another hash", trial->bots[i].name);
    assert_int_equal(desyncs_at_server(trial), 0);
    assert_int_equal(ROW_COUNT(trial->auditor.world, Player), trial->bot_count + 2);
}

static void stop_server(Trial *trial)
{
    assert_int_equal(child_stop(&trial->server, SIGTERM), 0);
    net_leave(&trial->auditor.console->net, "");
    for (int i = 0; i < trial->bot_count; i++) {
        child_stop(&trial->bots[i].game, SIGKILL);
        proxy_close(&trial->bots[i].line);
    }
}

static void check_that_the_checks_can_fail(Trial *trial)
{
    World *world = trial->auditor.world;
    trial->auditor.game->after_step = (StepHook){0};
    const Tick began = world->tick;
    ask(trial, &trial->server, "spawn nugget ahead 3; pause off");
    while (world->tick == began)
        pass_moment(trial);
    assert_int_equal(accounts_surplus(&trial->accounts, world), 1);
    GET(world, Player, first_player(world))->hunger -= 1;
    for (const double deadline = trial->now + PATIENCE; desyncs_at_server(trial) == 0;)
        CHECK(trial->now < deadline, "a desync goes unnoticed");
}

static void prepare(Trial *trial)
{
    char *folder = SDL_GetBasePath();
    char *other = environment_value("GOLEMWOOD_OTHER_BUILD");
    trial->builds[0] = path_join(folder, "golemwood");
    trial->builds[1] = other ? other : string_clone(trial->builds[0]);
    SDL_free(folder);
    Text config = {0};
    text_format(&config, "%s[chest]\nhp = 1000000\n[pickaxe]\ndurability = 0\n[world]\nsize = %d\n",
                accounts_config, soak(192, 512));
    rig_put(&trial->auditor, "server/config.ini", config.bytes);
    text_free(&config);
    trial->auditor.game->after_step = (StepHook){audit, trial};
    trial->auditor.game->on_change = (ChangeHook){note_order, trial};
    process_prepare();
}

// The server is stopped half way, and the other build goes on from its save.
TEST(bots_on_bad_lines_never_desync_and_lose_and_double_nothing)
{
    Trial trial = {
        .auditor = rig_start((RigDesc){0}), .bot_count = soak(3, MOST_BOTS), .random = {1}};
    prepare(&trial);
    for (int round = 0; round < 2; round++) {
        start_server(&trial, round);
        if (round == 0)
            ask(&trial, &trial.server,
                "as auditor god on; as auditor notarget on; spawn chest ahead 4; "
                "as auditor spawn chest ahead 6");
        for (int stretch = 0; stretch < soak(1, 6); stretch++) {
            ask(&trial, &trial.server, "pause off");
            play_for(&trial, soak(1, 300));
            compare_hashes(&trial);
        }
        if (round == 1)
            check_that_the_checks_can_fail(&trial);
        stop_server(&trial);
    }
    free(trial.builds[0]);
    free(trial.builds[1]);
    rig_stop(&trial.auditor);
}
