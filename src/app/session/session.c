#include "app/session/session.h"

#include <stdio.h>
#include <string.h>

#include "console/showcases.h"
#include "game/rewind.h"
#include "sim/read_player.h"

// After a stall, time is dropped rather than made up in a rush.
#define LONGEST_FRAME 0.25
#define LONGEST_TICKING 0.1

#define TICK_SMOOTHING 0.05f // the share that the latest has in the time that is shown for a tick

bool session_start(Session *session, Console *console, Announcer *announcer, const Options *options,
                   Error *error)
{
    *session = (Session){.game = console->game,
                         .console = console,
                         .announcer = announcer,
                         .has_script = options->script || announcer->has_no_window,
                         .loads_seen = options->script ? console->game->loads : 0};
    if (session->has_script && !script_open(&session->script, console, options, error))
        return false;
    session->script.echo = announcer_for_script(announcer);
    return true;
}

void session_free(Session *session)
{
    if (session->typed_is_busy)
        job_free(&session->typed);
    strings_free(&session->queued);
    script_free(&session->script);
    script_free(&session->showcase);
}

static void print_for_showcase(void *context, const char *text, Tone tone)
{
    Session *session = context;
    const Script *script = &session->showcase;
    if (tone == TONE_ERROR)
        announce(session->announcer, tone, "%s:%d: %s", script->path, script->line_number, text);
    else if (tone == TONE_WARNING)
        announce(session->announcer, tone, "%s", text);
}

bool session_open_showcase(Session *session, const char *path, Meter meter)
{
    Game *game = session->game;
    Script *script = &session->showcase;
    const int loads = game->loads;
    Asset file = asset_at(&game->layers.assets, path);
    Text lines = {0};
    Error error;
    const bool is_read = showcase_read(&file, &lines, &error);
    script_free(script);
    string_copy(session->showcase_path, sizeof session->showcase_path, path);
    *script = script_of(session->console, session->showcase_path, lines, showcase_guard(&file));
    asset_free(&file);
    if (!is_read) {
        script_stop(script);
        announce(session->announcer, TONE_ERROR, "%s", error.message);
        return false;
    }
    script->silent = true;
    script->echo = (Printer){.print = print_for_showcase, .context = session};
    for (script_advance(script); script->busy && game->paused; script_advance(script)) {
        if (!meter_report(meter, 0.9f, "Setting the scene"))
            return false;
        game_step(game);
    }
    session->showcase_loads = game->loads;
    return game->loads != loads;
}

void session_stop_scripts(Session *session)
{
    script_stop(&session->showcase);
    if (session->script.path)
        script_stop(&session->script);
}

static void advance_showcase(Session *session)
{
    if (session->showcase_loads != session->game->loads) {
        script_stop(&session->showcase);
        session->showcase_path[0] = '\0';
    }
    if (session->showcase.path)
        script_advance(&session->showcase);
    session->showcase_loads = session->game->loads;
}

void session_submit(Session *session, const char *line)
{
    ARRAY_PUSH(session->queued, string_clone(line));
}

// A slider that is dragged asks more often than a host can answer, so only the latest waits.
void session_ask_host_to_set(Session *session, const char *key, const char *value)
{
    Strings *lines = &session->queued;
    Text line = {0};
    text_format(&line, "set %s ", key);
    if (lines->count > 0 && string_starts_with(lines->items[lines->count - 1], line.bytes))
        free(lines->items[--lines->count]);
    text_add(&line, value);
    ARRAY_PUSH(*lines, line.bytes);
}

void session_forget_typed(Session *session)
{
    if (session->typed_is_busy)
        job_free(&session->typed);
    session->typed_is_busy = false;
    strings_free(&session->queued);
}

bool session_is_playing_back(const Session *session)
{
    const Script *script = &session->script;
    return (session->typed_is_busy && job_is_playing_back(&session->typed)) ||
           (script->busy && job_is_playing_back(&script->job)) ||
           (script_is_recording(script) && script_has_more(script));
}

static bool has_undone(const Game *game)
{
    return timeline_has_undone(&game->timeline, game->world);
}

bool session_is_watching(const Session *session)
{
    return session_is_playing_back(session) || has_undone(session->game);
}

void session_order(Session *session, Order order)
{
    if (!session_is_watching(session))
        game_act(session->game, order, &(Error){0});
}

void session_say(Session *session, ChatLine line)
{
    const Game *game = session->game;
    Error error;
    string_copy(line.name, sizeof line.name, player_name(game->world, game_player(game)));
    if (!net_say(&session->console->net, line, &error))
        announce(session->announcer, TONE_ERROR, "%s", error.message);
}

void session_ping(Session *session)
{
    const World *world = session->game->world;
    const Entity who = game_player(session->game);
    const Aim aim = is_alive(world, who) ? aim_cast(world, who, PING_REACH, AIM_AT_ANYTHING)
                                         : (Aim){.met = true, .point = position_of(world, who)};
    if (aim.met)
        session_say(session, (ChatLine){.type = CHAT_PING, .place = aim.point});
    else
        announce(session->announcer, TONE_PLAIN, "There is nothing there to point at");
}

bool session_is_holding(const Session *session, Action action)
{
    return GET(session->game->world, Player, game_player(session->game))->held >> action & 1U;
}

void session_hold(Session *session, Action action, bool held)
{
    if (session_is_holding(session, action) != held)
        session_order(session,
                      (Order){.type = held ? ORDER_PRESS : ORDER_RELEASE, .action = action});
}

static void hold_what_is_pressed(Session *session)
{
    for (Action action = 0; (int)action < PLAYER_ACTION_COUNT; action++)
        session_hold(session, action, session->pressed >> action & 1U);
}

void session_stop_playback(Session *session)
{
    if (session->typed_is_busy)
        job_abandon_recording(&session->typed);
    if (session->script.busy)
        job_abandon_recording(&session->script.job);
    if (script_is_recording(&session->script))
        script_stop(&session->script);
    session->game->paused = true;
    session->waits_for_player = true;
}

void session_take_over(Session *session)
{
    if (session->game->seat == SEAT_GUEST)
        return;
    session_stop_playback(session);
    game_take_over(session->game);
    session->game->borrowed = false;
    session->game->paused = false;
    session->was_watching = false;
    session->waits_for_player = false;
    hold_what_is_pressed(session);
}

void session_wake(Session *session)
{
    if (!session_is_playing_back(session) &&
        (session_is_watching(session) || session->waits_for_player))
        session_take_over(session);
}

// When a replay or a recording runs out, time stands until the player is ready. A script stays in
// charge.
static void notice_watching(Session *session)
{
    const bool watching = session_is_watching(session);
    const bool has_run_out = session->was_watching && !watching;
    const bool paused = session->game->paused;
    if (has_run_out && paused && (!session->has_script || script_is_recording(&session->script)))
        session->waits_for_player = true;
    if (watching)
        session->waits_for_player = false;
    if (!paused && (session->waits_for_player || (has_run_out && !session->has_script)))
        session_take_over(session);
    session->was_watching = watching;
}

// The keys that are down now count, not those that were when the world was saved. A script's own
// load is exact.
static void notice_load(Session *session, bool by_player)
{
    if (session->loads_seen == session->game->loads)
        return;
    session->loads_seen = session->game->loads;
    if (by_player && !session->announcer->has_no_window)
        hold_what_is_pressed(session);
}

static void advance_typed(Session *session)
{
    Strings *lines = &session->queued;
    while (!session->console->quitting) {
        if (session->typed_is_busy && !job_advance(&session->typed))
            return;
        if (session->typed_is_busy)
            job_free(&session->typed);
        session->typed_is_busy = false;
        if (lines->count == 0)
            return;
        char *line = lines->items[0];
        ARRAY_REMOVE(*lines, 0, 1);
        session->typed_is_busy = job_start(&session->typed, session->console, line,
                                           announcer_for_player(session->announcer), GUARD_NONE);
        free(line);
    }
}

static void run_commands(Session *session)
{
    notice_load(session, true);
    if (session->has_script)
        script_advance(&session->script);
    advance_showcase(session);
    notice_load(session, false);
    advance_typed(session);
    notice_load(session, !session->game->borrowed);
    notice_watching(session);
}

// A `wait` goes on through a pause, or it would never end. No time may pass between two lines of a
// recording.
bool session_time_flows(const Session *session)
{
    const Net *net = &session->console->net;
    if (net->guest)
        return !session->game->paused && !net_is_lost(net);
    const bool waiting = (session->script.busy && session->script.job.waiting) ||
                         (session->typed_is_busy && session->typed.waiting);
    const bool held = session->game->paused || session_is_playing_back(session) ||
                      (!net->host && (session->in_menu || session->is_frozen));
    return !session->console->quitting && (waiting || session->at_title || !held);
}

int session_jumps(const Session *session)
{
    return session->game->loads + session->game->rewinds;
}

bool session_take_win(Session *session)
{
    const bool has_won = session->has_won && session->won_in == session_jumps(session);
    session->has_won = false;
    return has_won;
}

static void notice_win(Session *session, int64_t cursor)
{
    const Game *game = session->game;
    for (const Event *event; (event = events_next(&game->world->events, &cursor));) {
        if (event->type == EVENT_DEED && event->with.deed == DEED_WIN &&
            event->id == game_player(game).id) {
            session->has_won = true;
            session->won_in = session_jumps(session);
        }
    }
}

static void run_tick(Session *session)
{
    const double began = clock_seconds();
    const int64_t cursor = session->game->world->events.count;
    const bool live = !session->game->replaying && !session_is_playing_back(session);
    game_step(session->game);
    if (live)
        notice_win(session, cursor);
    session->owed -= TICK_SECONDS;
    session->pace.tick_seconds =
        mix(session->pace.tick_seconds, (float)(clock_seconds() - began), TICK_SMOOTHING);
}

static void time_frame(Session *session, float seconds)
{
    session->pace.frame_seconds =
        mix(session->pace.frame_seconds, seconds, min_float(4 * seconds, 1));
    if (session->game->timing)
        ARRAY_PUSH(session->game->frame_times, seconds * 1000);
}

// Commands run between any two ticks, so a script gives the same hash at any frame rate.
static float run_own_time(Session *session, float real_seconds)
{
    run_commands(session);
    if (!session_time_flows(session)) {
        session->owed = TICK_SECONDS; // so that the frame shows the world exactly as it is
        return 0;
    }
    const double deadline = clock_seconds() + LONGEST_TICKING;
    const double due = fmin(real_seconds, LONGEST_FRAME) * session->game->timescale;
    session->owed += due;
    while (session->owed >= TICK_SECONDS && session_time_flows(session) &&
           clock_seconds() <= deadline) {
        run_tick(session);
        run_commands(session);
    }
    session->owed = fmin(session->owed, TICK_SECONDS);
    return (float)due;
}

static float follow_host(Session *session, float real_seconds)
{
    const Game *game = session->game;
    const double began = clock_seconds();
    const int64_t ticks_run = game->ticks_run;
    const int64_t cursor = game->world->events.count;
    const int loads = game->loads;
    guest_advance(session->console->net.guest, real_seconds);
    notice_win(session, loads == game->loads ? cursor : game->world->events.count);
    if (game->ticks_run > ticks_run)
        session->pace.tick_seconds =
            mix(session->pace.tick_seconds,
                (float)((clock_seconds() - began) / (double)(game->ticks_run - ticks_run)),
                TICK_SMOOTHING);
    run_commands(session);
    return session_time_flows(session) ? min_float(real_seconds, LONGEST_FRAME) * game->timescale
                                       : 0;
}

float session_advance(Session *session, float real_seconds)
{
    Net *net = &session->console->net;
    const double now = clock_seconds();
    time_frame(session, real_seconds);
    session->console->busy_until = now + LONGEST_FRAME;
    game_show_prediction(session->game, false);
    net_receive(net, now);
    const float passed =
        net->guest ? follow_host(session, real_seconds) : run_own_time(session, real_seconds);
    net_send(net, clock_seconds());
    for (const ChatLine *line; (line = chat_next(&net->status.chat, &session->chat_cursor));)
        announce_chat(session->announcer, line);
    game_show_prediction(session->game, !session->announcer->has_no_window);
    return passed;
}

float session_lag(const Session *session)
{
    if (session->console->net.guest)
        return guest_state(session->console->net.guest)->lag;
    return session_time_flows(session) ? clamp(1 - (float)session->owed / TICK_SECONDS, 0, 1) : 0;
}

void session_toggle_pause(Session *session)
{
    Game *game = session->game;
    if (game->seat == SEAT_GUEST) {
        session_submit(session, "pause");
        return;
    }
    game->paused = !game->paused;
    game->replaying = !game->paused && has_undone(game);
}

void session_set_timescale(Session *session, float timescale)
{
    if (session->game->seat != SEAT_GUEST) {
        session->game->timescale = timescale;
        return;
    }
    char line[MAX_LINE];
    snprintf(line, sizeof line, "timescale %s", number_text(timescale).text);
    session_submit(session, line);
}

bool session_seek(Session *session, Tick tick)
{
    Game *game = session->game;
    const double deadline = clock_seconds() + LONGEST_TICKING;
    Error error;
    game->paused |= game->seat != SEAT_GUEST;
    if (!rewind_to(game, tick, &error))
        announce(session->announcer, TONE_PLAIN, "%s", error.message);
    while (game->world->tick < tick && has_undone(game)) {
        if (clock_seconds() >= deadline)
            return false;
        rewind_forward(game, game->world->tick + 1);
    }
    return true;
}

static char *first_free_recording(const char *user_folder)
{
    for (int number = 1;; number++) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "encounter-%d", number);
        char *path = recording_path(user_folder, name);
        if (!file_exists(path))
            return path;
        free(path);
    }
}

void session_record_past(Session *session)
{
    Game *game = session->game;
    const Tick earliest = timeline_earliest(&game->timeline, game->world);
    char *path = first_free_recording(game->saves.user_folder);
    Error error;
    if (rewind_record(game, earliest, path, &error))
        announce(session->announcer, TONE_PLAIN, "Recorded the last %.1f s in %s",
                 (double)seconds_since(game->world, earliest), path);
    else
        announce(session->announcer, TONE_ERROR, "%s", error.message);
    free(path);
}
