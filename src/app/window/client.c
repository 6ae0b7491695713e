#include "app/window/client.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "app/panels/lab_panel.h"
#include "app/panels/menus.h"
#include "app/window/autosave.h"
#include "app/window/commands.h"
#include "app/window/config_watch.h"
#include "app/window/input.h"
#include "app/window/screens.h"
#include "console/commands/commands.h"
#include "ui/controls.h"

// After a stall, time is dropped rather than made up in a rush.
#define LONGEST_FRAME 0.25
#define LONGEST_TICKING 0.1

#define NEWS_TIME 4.0f
#define GREETING_TIME 14.0f
#define IDLE_FRAME_RATE 60

static const uint32_t tone_colours[] = {
    [TONE_PLAIN] = PAPER, [TONE_WARNING] = GOLD, [TONE_ERROR] = ALERT};

void client_announce(Client *client, Tone tone, const char *format, ...)
{
    Error message;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message.message, sizeof message.message, format, arguments);
    va_end(arguments);
    if (tone != TONE_PLAIN)
        log_line("%s", message.message);
    terminal_print(&client->terminal, message.message, tone_colours[tone]);
    notices_tell(&client->notices, message.message, tone == TONE_PLAIN ? NEWS_TIME : GREETING_TIME);
}

static void echo_script(void *context, const char *text, Tone tone)
{
    Client *client = context;
    terminal_print(&client->terminal, text, tone_colours[tone]);
}

// The line may have come from a bound key, with the console shut.
static void echo_typed(void *context, const char *text, Tone tone)
{
    Client *client = context;
    echo_script(client, text, tone);
    if (client->input.map != INPUT_CONSOLE)
        notices_tell(&client->notices, text, NEWS_TIME);
}

// The keys that are down now count, not those that were when the world was saved. A script's own
// load is exact.
static void notice_load(Client *client, bool by_player)
{
    if (client->loads_seen == client->game->loads)
        return;
    client->loads_seen = client->game->loads;
    if (by_player)
        input_restate(client);
}

static void advance_typed(Client *client)
{
    Strings *lines = &client->terminal.submitted;
    while (!client->console->quitting) {
        if (client->typed_is_busy && !job_advance(&client->typed))
            return;
        if (client->typed_is_busy)
            job_free(&client->typed);
        client->typed_is_busy = false;
        if (lines->count == 0)
            return;
        char *line = lines->items[0];
        memmove(lines->items, lines->items + 1, (size_t)--lines->count * sizeof *lines->items);
        client->typed_is_busy =
            job_start(&client->typed, client->console, line, (Printer){echo_typed, client}, false);
        free(line);
    }
}

void client_stop_playback(Client *client)
{
    if (client->typed_is_busy)
        job_abandon_recording(&client->typed);
    if (client->script.busy)
        job_abandon_recording(&client->script.job);
    if (client->script.guarded)
        script_stop(&client->script);
    client->game->paused = client->waits_for_player = true;
}

void client_take_over(Client *client)
{
    client_stop_playback(client);
    game_take_over(client->game);
    client->game->borrowed = false;
    client->game->paused = client->was_watching = client->waits_for_player = false;
    input_restate(client);
}

// When a replay or a recording runs out, time stands until the player is ready. A script stays in
// charge.
static void notice_watching(Client *client)
{
    const bool watching = client_is_watching(client);
    if (client->was_watching && !watching && client->game->paused &&
        (!client->has_script || client->script.guarded))
        client->waits_for_player = true;
    client->waits_for_player &= !watching;
    if ((client->waits_for_player || (client->was_watching && !watching && !client->has_script)) &&
        !client->game->paused)
        client_take_over(client);
    client->was_watching = watching;
}

static void run_commands(Client *client)
{
    notice_load(client, true);
    if (client->has_script)
        script_advance(&client->script, false);
    notice_load(client, false);
    advance_typed(client);
    notice_load(client, !client->game->borrowed);
    notice_watching(client);
}

// A `wait` goes on through a pause, or it would never end. No time may pass between two lines of a
// recording.
bool client_time_flows(const Client *client)
{
    const bool waiting = (client->script.busy && client->script.job.waiting) ||
                         (client->typed_is_busy && client->typed.waiting);
    return !client->console->quitting && (waiting || client->at_title ||
                                          (!client->game->paused && !client_is_in_menu(client) &&
                                           !client_is_playing_back(client)));
}

// Commands run between any two ticks, so a script gives the same hash at any frame rate. Returns
// how much of the world's time has passed.
static float pass_time(Client *client, double real_seconds)
{
    client->console->busy_until = clock_seconds() + LONGEST_FRAME;
    run_commands(client);
    if (!client_time_flows(client)) {
        client->owed = TICK_SECONDS; // so that the frame shows the world exactly as it is
        return 0;
    }
    const double began = clock_seconds();
    const double due = fmin(real_seconds, LONGEST_FRAME) * client->game->timescale;
    client->owed += due;
    while (client->owed >= TICK_SECONDS && client_time_flows(client)) {
        const double before = clock_seconds();
        if (before - began > LONGEST_TICKING)
            break;
        game_step(client->game);
        client->owed -= TICK_SECONDS;
        client->pace.tick_seconds =
            mix(client->pace.tick_seconds, (float)(clock_seconds() - before), 0.05f);
        run_commands(client);
    }
    client->owed = fmin(client->owed, TICK_SECONDS);
    return (float)due;
}

static void hold_frame_rate(const Client *client, double frame_began)
{
    const int cap = config_video(client->game->world->config)->max_fps;
    const bool idles = client_is_in_menu(client) && !client->script.busy;
    const int most = idles && (cap == 0 || cap > IDLE_FRAME_RATE) ? IDLE_FRAME_RATE : cap;
    const double spare = most > 0 ? frame_began + 1.0 / most - clock_seconds() : 0;
    if (spare > 0)
        SDL_Delay((Uint32)(spare * 1000 + 0.5));
}

static void loop(Client *client)
{
    Console *console = client->console;
    for (double last = clock_seconds(); !console->quitting;) {
        const double now = clock_seconds();
        const float seconds = (float)(now - last);
        last = now;
        client->pace.frame_seconds =
            mix(client->pace.frame_seconds, seconds, min_float(4 * seconds, 1));
        if (console->game->timing)
            ARRAY_PUSH(console->game->frame_times, seconds * 1000);
        input_poll(client, seconds);
        config_watch_poll(client, now);
        autosave_poll(client);
        client_draw(client, pass_time(client, seconds), seconds);
        const VideoSettings *video = config_video(console->game->world->config);
        window_present(&client->window, video->vsync, video->full_screen);
        menus_run_errand(client);
        lab_panel_update(client, seconds);
        hold_frame_rate(client, now);
    }
}

// The player's own aliases and bindings, unless a script is in charge.
static void run_startup_script(Client *client)
{
    char *path = path_join(client->launch->user_folder, "autoexec.gw");
    if (!client->launch->options->script && file_exists(path)) {
        Text line = {0};
        text_format(&line, "exec \"%s\"", path);
        ARRAY_PUSH(client->terminal.submitted, line.bytes);
    }
    free(path);
}

void client_enter_world(Client *client)
{
    const World *world = client->game->world;
    Text text = {0};
    client->at_title = false;
    client->hud = (Hud){0};
    client->saving.began_at = client->game->ticks_run;
    text_format(&text,
                "Golemwood %s, seed %" PRIu64
                ". The config is %s\nTry `spawn golem 5`, `golem.aggro_range 12` or `why`; `pause` "
                "stops time while you type, `help` lists the rest, and Tab completes.",
                GOLEMWOOD_VERSION, world->seed, client->launch->user_file);
    terminal_print(&client->terminal, client->launch->options->plays ? "" : text.bytes, FADED);
    text_truncate(&text, 0);
    controls_print(config_keys(world->config), &text);
    if (!client->has_script)
        notices_tell(&client->notices, text.bytes, GREETING_TIME);
    text_free(&text);
    Error error;
    if (!client->has_played && !client->game->recorder.path &&
        !launch_recorder(client->launch, client->game, &error))
        client_announce(client, TONE_ERROR, "Nothing is being recorded: %s", error.message);
    if (!client->has_played)
        run_startup_script(client);
    client->has_played = true;
}

static bool opens_on_title(const Options *options)
{
    return !options->has_seed && !options->map && !options->save && !options->script;
}

// Nothing has been saved since a crash, so this is the first run after it.
static void mention_crash(Client *client)
{
    Strings saves = saves_list(&client->game->saves);
    if (file_written_at(client->launch->crash_log) >
        (saves.count > 0 ? file_written_at(saves.items[0]) : 0))
        client_announce(
            client, TONE_WARNING,
            "The game crashed last time. Its last save is unharmed, and %s says what happened",
            client->launch->crash_log);
    strings_free(&saves);
}

static void begin(Client *client, const char *news)
{
    enum { GOLDEN_HOUR = 18 * HOUR };
    const Options *options = client->launch->options;
    client->at_title = opens_on_title(options);
    client->menu.way_to_play = is_creative(client->game->world)
                                   ? DIFFICULTY_COUNT
                                   : (int)config_world(client->game->world->config)->difficulty;
    if (client->at_title)
        client_order(client, (Order){.type = ORDER_TIME, .clock = GOLDEN_HOUR});
    else
        client_enter_world(client);
    terminal_print(&client->terminal, news, GOLD);
    if (news[0])
        notices_tell(&client->notices, news, GREETING_TIME);
    mention_crash(client);
    input_start(client);
}

static bool save_before_leaving(void *context, Error *error)
{
    Client *client = context;
    return autosave_now(client) || FAIL(error, "%s", client->saving.error.message);
}

static void wait_for_save(Console *console)
{
    autosave_finish(console->host);
}

static bool start_console(Client *client, Text *news, Error *error)
{
    const Options *options = client->launch->options;
    Report report = {0};
    if (!launch_write_starter(client->launch, error))
        log_line("golemwood: warning: %s", error->message);
    client->game =
        launch_game(client->launch, SKIP_FAULTY_FILES, client_meter(client), &report, news, error);
    log_report(&report);
    if (client->game) {
        client->console = console_new_with_commands(client->game);
        client->game->borrowed = options->plays;
        client->console->host = client;
        client->console->before_command = wait_for_save;
        client->game->before_leaving = (LeavingHook){save_before_leaving, client};
        client->loads_seen = options->script ? client->game->loads : 0;
        console_add_commands(client->console, window_commands);
        config_watch_start(client, &report);
    }
    report_free(&report);
    client->has_script = client->console && options->script;
    if (client->has_script && !script_open(&client->script, client->console, options, error))
        return false;
    if (client->console && !opens_on_title(options) &&
        !launch_recorder(client->launch, client->game, error))
        return false;
    client->script.echo = (Printer){echo_script, client};
    return client->console != NULL;
}

static bool play(Client *client, const char *news, Error *error)
{
    const Launch *launch = client->launch;
    const bool ready = renderer_init(&client->renderer, client->game->world, launch->game_folder,
                                     launch->user_folder, error);
    if (ready) {
        char *history = path_join(launch->user_folder, "history.txt");
        line_edit_read_history(&client->terminal.edit, history);
        if (!mixer_open(&client->sound.mixer, launch->game_folder, launch->user_folder, error))
            log_line("golemwood: warning: %s", error->message);
        begin(client, news);
        loop(client);
        input_stop(client);
        mixer_close(&client->sound.mixer);
        client->script.failed |= !autosave_now(client);
        client->script.failed |= !launch_finish_recorder(client->game);
        if (!line_edit_write_history(&client->terminal.edit, history, error))
            log_line("golemwood: warning: %s", error->message);
        free(history);
    }
    renderer_free(&client->renderer);
    return ready;
}

int client_run(const Launch *launch, Error *error)
{
    Client client = {.launch = launch};
    if (!window_open(&client.window, launch->options->width, launch->options->height, error))
        return EXIT_CANNOT_START;
    int status = EXIT_CANNOT_START;
    Text news = {0};
    if (canvas_init(&client.canvas, launch->game_folder, error) &&
        start_console(&client, &news, error) && play(&client, text_string(&news), error))
        status = client.script.failed ? EXIT_COMMAND_FAILED : EXIT_SUCCESS;
    text_free(&news);
    if (client.typed_is_busy)
        job_free(&client.typed);
    script_free(&client.script);
    canvas_free(&client.canvas);
    menus_free(&client.menu);
    notices_free(&client.notices);
    terminal_free(&client.terminal);
    console_free(client.console);
    game_free(client.game);
    window_close(&client.window);
    return status;
}
