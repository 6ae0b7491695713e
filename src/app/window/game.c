#include "app/window/game.h"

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
#include "sim/commands.h"
#include "ui/controls.h"

// After a stall, time is dropped rather than made up in a rush.
#define LONGEST_FRAME 0.25
#define LONGEST_TICKING 0.1

#define NEWS_TIME 4.0f
#define GREETING_TIME 14.0f
#define IDLE_FRAME_RATE 60

static const uint32_t tone_colours[] = {
    [TONE_PLAIN] = PAPER, [TONE_WARNING] = GOLD, [TONE_ERROR] = ALERT};

void game_announce(Game *game, Tone tone, const char *format, ...)
{
    Error message;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message.message, sizeof message.message, format, arguments);
    va_end(arguments);
    if (tone != TONE_PLAIN)
        log_line("%s", message.message);
    terminal_print(&game->terminal, message.message, tone_colours[tone]);
    notices_tell(&game->notices, message.message, tone == TONE_PLAIN ? NEWS_TIME : GREETING_TIME);
}

static void echo_script(void *context, const char *text, Tone tone)
{
    Game *game = context;
    terminal_print(&game->terminal, text, tone_colours[tone]);
}

// The line may have come from a bound key, with the console shut.
static void echo_typed(void *context, const char *text, Tone tone)
{
    Game *game = context;
    echo_script(game, text, tone);
    if (game->input.map != INPUT_CONSOLE)
        notices_tell(&game->notices, text, NEWS_TIME);
}

// The keys that are down now count, not those that were when the world was saved. A script's own
// load is exact.
static void notice_load(Game *game, bool by_player)
{
    if (game->loads_seen == game->console->loads)
        return;
    game->loads_seen = game->console->loads;
    if (by_player)
        input_restate(game);
}

static void advance_typed(Game *game)
{
    Strings *lines = &game->terminal.submitted;
    while (!game->console->quitting) {
        if (game->typed_is_busy && !job_advance(&game->typed))
            return;
        if (game->typed_is_busy)
            job_free(&game->typed);
        game->typed_is_busy = false;
        if (lines->count == 0)
            return;
        char *line = lines->items[0];
        memmove(lines->items, lines->items + 1, (size_t)--lines->count * sizeof *lines->items);
        game->typed_is_busy =
            job_start(&game->typed, game->console, line, (Printer){echo_typed, game}, false);
        free(line);
    }
}

void game_stop_playback(Game *game)
{
    if (game->typed_is_busy)
        job_abandon_recording(&game->typed);
    if (game->script.busy)
        job_abandon_recording(&game->script.job);
    if (game->script.guarded)
        script_stop(&game->script);
    game->console->paused = game->waits_for_player = true;
}

void game_take_over(Game *game)
{
    game_stop_playback(game);
    console_take_over(game->console);
    game->console->borrowed = false;
    game->console->paused = game->was_watching = game->waits_for_player = false;
    input_restate(game);
}

// When a replay or a recording runs out, time stands until the player is ready. A script stays in
// charge.
static void notice_watching(Game *game)
{
    const bool watching = game_is_watching(game);
    if (game->was_watching && !watching && game->console->paused &&
        (!game->has_script || game->script.guarded))
        game->waits_for_player = true;
    game->waits_for_player &= !watching;
    if ((game->waits_for_player || (game->was_watching && !watching && !game->has_script)) &&
        !game->console->paused)
        game_take_over(game);
    game->was_watching = watching;
}

static void run_commands(Game *game)
{
    notice_load(game, true);
    if (game->has_script)
        script_advance(&game->script, false);
    notice_load(game, false);
    advance_typed(game);
    notice_load(game, !game->console->borrowed);
    notice_watching(game);
}

// A `wait` goes on through a pause, or it would never end. No time may pass between two lines of a
// recording.
bool game_time_flows(const Game *game)
{
    const bool waiting = (game->script.busy && game->script.job.waiting) ||
                         (game->typed_is_busy && game->typed.waiting);
    return !game->console->quitting &&
           (waiting || game->at_title ||
            (!game->console->paused && !game_is_in_menu(game) && !game_is_playing_back(game)));
}

// Commands run between any two ticks, so a script gives the same hash at any frame rate. Returns
// how much of the world's time has passed.
static float pass_time(Game *game, double real_seconds)
{
    game->console->busy_until = clock_seconds() + LONGEST_FRAME;
    run_commands(game);
    if (!game_time_flows(game)) {
        game->owed = TICK_SECONDS; // so that the frame shows the world exactly as it is
        return 0;
    }
    const double began = clock_seconds();
    const double due = fmin(real_seconds, LONGEST_FRAME) * game->console->timescale;
    game->owed += due;
    while (game->owed >= TICK_SECONDS && game_time_flows(game)) {
        const double before = clock_seconds();
        if (before - began > LONGEST_TICKING)
            break;
        console_step(game->console);
        game->owed -= TICK_SECONDS;
        game->pace.tick_seconds =
            mix(game->pace.tick_seconds, (float)(clock_seconds() - before), 0.05f);
        run_commands(game);
    }
    game->owed = fmin(game->owed, TICK_SECONDS);
    return (float)due;
}

static void hold_frame_rate(const Game *game, double frame_began)
{
    const int cap = config_video(game->console->world->config)->max_fps;
    const bool idles = game_is_in_menu(game) && !game->script.busy;
    const int most = idles && (cap == 0 || cap > IDLE_FRAME_RATE) ? IDLE_FRAME_RATE : cap;
    const double spare = most > 0 ? frame_began + 1.0 / most - clock_seconds() : 0;
    if (spare > 0)
        SDL_Delay((Uint32)(spare * 1000 + 0.5));
}

static void loop(Game *game)
{
    Console *console = game->console;
    for (double last = clock_seconds(); !console->quitting;) {
        const double now = clock_seconds();
        const float seconds = (float)(now - last);
        last = now;
        game->pace.frame_seconds =
            mix(game->pace.frame_seconds, seconds, min_float(4 * seconds, 1));
        if (console->timing)
            ARRAY_PUSH(console->frame_times, seconds * 1000);
        input_poll(game, seconds);
        config_watch_poll(game, now);
        autosave_poll(game);
        game_draw(game, pass_time(game, seconds), seconds);
        const VideoSettings *video = config_video(console->world->config);
        window_present(&game->window, video->vsync, video->full_screen);
        menus_run_errand(game);
        lab_panel_update(game, seconds);
        hold_frame_rate(game, now);
    }
}

// The player's own aliases and bindings, unless a script is in charge.
static void run_startup_script(Game *game)
{
    char *path = path_join(game->launch->user_folder, "autoexec.gw");
    if (!game->launch->options->script && file_exists(path)) {
        Text line = {0};
        text_format(&line, "exec \"%s\"", path);
        ARRAY_PUSH(game->terminal.submitted, line.bytes);
    }
    free(path);
}

void game_enter_world(Game *game)
{
    const World *world = game->console->world;
    Text text = {0};
    game->at_title = false;
    game->hud = (Hud){0};
    game->saving.began_at = game->console->ticks_run;
    text_format(&text,
                "Golemwood %s, seed %" PRIu64
                ". The config is %s\nTry `spawn golem 5`, `golem.aggro_range 12` or `why`; `pause` "
                "stops time while you type, `help` lists the rest, and Tab completes.",
                GOLEMWOOD_VERSION, world->seed, game->launch->user_file);
    terminal_print(&game->terminal, game->launch->options->plays ? "" : text.bytes, FADED);
    text_truncate(&text, 0);
    controls_print(config_keys(world->config), &text);
    if (!game->has_script)
        notices_tell(&game->notices, text.bytes, GREETING_TIME);
    text_free(&text);
    Error error;
    if (!game->has_played && !game->console->recorder.path &&
        !launch_recorder(game->launch, game->console, &error))
        game_announce(game, TONE_ERROR, "Nothing is being recorded: %s", error.message);
    if (!game->has_played)
        run_startup_script(game);
    game->has_played = true;
}

static bool opens_on_title(const Options *options)
{
    return !options->has_seed && !options->map && !options->save && !options->script;
}

// Nothing has been saved since a crash, so this is the first run after it.
static void mention_crash(Game *game)
{
    Strings saves = shelf_list(&game->console->shelf);
    if (file_written_at(game->launch->crash_log) >
        (saves.count > 0 ? file_written_at(saves.items[0]) : 0))
        game_announce(
            game, TONE_WARNING,
            "The game crashed last time. Its last save is unharmed, and %s says what happened",
            game->launch->crash_log);
    strings_free(&saves);
}

static void begin(Game *game, const char *news)
{
    enum { GOLDEN_HOUR = 18 * HOUR };
    const Options *options = game->launch->options;
    game->at_title = opens_on_title(options);
    game->menu.way_to_play = is_creative(game->console->world)
                                 ? DIFFICULTY_COUNT
                                 : (int)config_world(game->console->world->config)->difficulty;
    if (game->at_title)
        command_time(game->console->world, GOLDEN_HOUR);
    else
        game_enter_world(game);
    terminal_print(&game->terminal, news, GOLD);
    if (news[0])
        notices_tell(&game->notices, news, GREETING_TIME);
    mention_crash(game);
    input_start(game);
}

static void save_before_leaving(Console *console)
{
    autosave_now(console->host);
}

static void wait_for_save(Console *console)
{
    autosave_finish(console->host);
}

static bool start_console(Game *game, Text *news, Error *error)
{
    const Options *options = game->launch->options;
    Report report = {0};
    if (!launch_write_starter(game->launch, error))
        log_line("golemwood: warning: %s", error->message);
    game->console =
        launch_game(game->launch, SKIP_FAULTY_FILES, game_meter(game), &report, news, error);
    log_report(&report);
    if (game->console) {
        game->console->borrowed = options->plays;
        game->console->host = game;
        game->console->before_command = wait_for_save;
        game->console->before_leaving = save_before_leaving;
        game->loads_seen = options->script ? game->console->loads : 0;
        console_add_commands(game->console, window_commands);
        config_watch_start(game, &report);
    }
    report_free(&report);
    game->has_script = game->console && options->script;
    if (game->has_script && !script_open(&game->script, game->console, options, error))
        return false;
    if (game->console && !opens_on_title(options) &&
        !launch_recorder(game->launch, game->console, error))
        return false;
    game->script.echo = (Printer){echo_script, game};
    return game->console != NULL;
}

static bool play(Game *game, const char *news, Error *error)
{
    const Launch *launch = game->launch;
    const bool ready = renderer_init(&game->renderer, game->console->world, launch->game_folder,
                                     launch->user_folder, error);
    if (ready) {
        char *history = path_join(launch->user_folder, "history.txt");
        line_edit_read_history(&game->terminal.edit, history);
        if (!mixer_open(&game->sound.mixer, launch->game_folder, launch->user_folder, error))
            log_line("golemwood: warning: %s", error->message);
        begin(game, news);
        loop(game);
        input_stop(game);
        mixer_close(&game->sound.mixer);
        game->script.failed |= !autosave_now(game);
        game->script.failed |= !launch_finish_recorder(game->console);
        if (!line_edit_write_history(&game->terminal.edit, history, error))
            log_line("golemwood: warning: %s", error->message);
        free(history);
    }
    renderer_free(&game->renderer);
    return ready;
}

int game_run(const Launch *launch, Error *error)
{
    Game game = {.launch = launch};
    if (!window_open(&game.window, launch->options->width, launch->options->height, error))
        return EXIT_CANNOT_START;
    int status = EXIT_CANNOT_START;
    Text news = {0};
    if (canvas_init(&game.canvas, launch->game_folder, error) &&
        start_console(&game, &news, error) && play(&game, text_string(&news), error))
        status = game.script.failed ? EXIT_COMMAND_FAILED : EXIT_SUCCESS;
    text_free(&news);
    if (game.typed_is_busy)
        job_free(&game.typed);
    script_free(&game.script);
    canvas_free(&game.canvas);
    menus_free(&game.menu);
    notices_free(&game.notices);
    terminal_free(&game.terminal);
    console_free(game.console);
    window_close(&game.window);
    return status;
}
