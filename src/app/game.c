#include "app/game.h"

#include <inttypes.h>
#include <string.h>

#include "app/config_watch.h"
#include "app/input.h"
#include "app/window_commands.h"
#include "ui/hud.h"
#include "ui/pause_menu.h"

// After a stall, time is dropped rather than made up in a rush.
#define LONGEST_FRAME 0.25
#define LONGEST_TICKING 0.1

#define GREETING_TIME 14.0f
#define IDLE_FRAME_RATE 30

static void print_to_terminal(void *context, const char *text, bool is_error)
{
    terminal_print(context, text, is_error ? ALERT : PAPER);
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
        game->typed_is_busy = job_start(&game->typed, game->console, line,
                                        (Printer){print_to_terminal, &game->terminal});
        free(line);
    }
}

static void run_commands(Game *game)
{
    if (game->has_script)
        script_advance(&game->script, false);
    advance_typed(game);
}

// A `wait` goes on through a pause, or it would never end.
static bool time_flows(const Game *game)
{
    return !game->console->quitting && (game->script.busy || game->typed_is_busy ||
                                        (!game->console->paused && !game_is_in_menu(game)));
}

// Commands run between any two ticks, so a script gives the same hash at any frame rate. Returns
// how much of the world's time has passed.
static float pass_time(Game *game, double real_seconds)
{
    run_commands(game);
    if (!time_flows(game)) {
        game->owed = TICK_SECONDS; // so that the frame shows the world exactly as it is
        return 0;
    }
    const double began = clock_seconds();
    const double due = fmin(real_seconds, LONGEST_FRAME) * game->console->timescale;
    game->owed += due;
    while (game->owed >= TICK_SECONDS && time_flows(game)) {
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

static void report_model_problems(Game *game)
{
    Text *problems = &game->renderer.figures.problems;
    if (problems->length == 0)
        return;
    log_line("%s", problems->bytes);
    terminal_print(&game->terminal, problems->bytes, ALERT);
    notices_tell(&game->notices, problems->bytes, GREETING_TIME);
    text_free(problems);
}

void game_draw(Game *game, float world_seconds, float real_seconds)
{
    const Console *console = game->console;
    Canvas *canvas = &game->canvas;
    window_measure(&game->window);
    const float lag =
        time_flows(game) && real_seconds > 0 ? 1 - (float)game->owed / TICK_SECONDS : 0;
    renderer_draw(&game->renderer,
                  &(FrameDesc){console->world, clamp(lag, 0, 1), world_seconds, game->window.width,
                               game->window.height, console->gizmos});
    report_model_problems(game);

    canvas_begin(canvas, game->window.width, game->window.height);
    if (console->gizmos)
        overlay_draw(canvas, &game->renderer.view, &game->renderer.gizmos, game->pace);
    if (game_is_in_menu(game))
        pause_menu_draw(canvas, config_keys(console->world->config), game->launch->user_file,
                        input_pointer(game));
    else
        hud_draw(canvas, &game->renderer.view);
    if (console->paused && !game_is_in_menu(game))
        canvas_text(canvas, (Pen){FACE_BOLD, rgba(GOLD, 1), 0.5f, true}, canvas->width / 2,
                    canvas->height * 0.62f, "Time is paused", -1);
    notices_draw(&game->notices, canvas, real_seconds);
    terminal_draw(&game->terminal, canvas, game->input.map == INPUT_CONSOLE, real_seconds);
    canvas_end(canvas);
}

static void hold_frame_rate(const Game *game, double frame_began)
{
    const int most = game_is_in_menu(game) && !time_flows(game)
                         ? IDLE_FRAME_RATE
                         : config_video(game->console->world->config)->max_fps;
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
        input_poll(game);
        config_watch_poll(game, now);
        game_draw(game, pass_time(game, seconds), seconds);
        window_present(&game->window, config_video(console->world->config)->vsync);
        hold_frame_rate(game, now);
    }
}

static void greet(Game *game)
{
    const World *world = game->console->world;
    Text text = {0};
    text_format(&text,
                "Golemwood %s, seed %" PRIu64
                ". The config is %s\nTry `spawn golem 5`, `golem.aggro_range 12` or `why`; `pause` "
                "stops time while you type, `help` "
                "lists the rest, and Tab completes.",
                GOLEMWOOD_VERSION, world->seed, game->launch->user_file);
    terminal_print(&game->terminal, text.bytes, FADED);
    text_truncate(&text, 0);
    controls_print(config_keys(world->config), &text);
    if (!game->has_script)
        notices_tell(&game->notices, text.bytes, GREETING_TIME);
    text_free(&text);
}

static bool start_console(Game *game, Error *error)
{
    const Options *options = game->launch->options;
    Report report = {0};
    if (!launch_write_starter(game->launch, error))
        log_line("golemwood: warning: %s", error->message);
    game->console = launch_game(game->launch, SKIP_FAULTY_FILES, &report, error);
    if (game->console) {
        game->console->host = game;
        console_add_commands(game->console, window_commands);
        config_watch_start(game, &report);
    }
    report_free(&report);
    game->has_script = game->console && options->script;
    if (game->has_script &&
        !script_open(&game->script, game->console, options->script, options->json, error))
        return false;
    game->script.echo = (Printer){print_to_terminal, &game->terminal};
    return game->console != NULL;
}

static bool play(Game *game, Error *error)
{
    const Launch *launch = game->launch;
    const bool ready = renderer_init(&game->renderer, game->console->world, launch->game_folder,
                                     launch->user_folder, error) &&
                       canvas_init(&game->canvas, launch->game_folder, error);
    if (ready) {
        greet(game);
        input_start(game);
        loop(game);
        input_stop(game);
    }
    canvas_free(&game->canvas);
    renderer_free(&game->renderer);
    return ready;
}

int game_run(const Launch *launch, Error *error)
{
    Game game = {.launch = launch};
    if (!window_open(&game.window, launch->options->width, launch->options->height, error))
        return EXIT_CANNOT_START;
    int status = EXIT_CANNOT_START;
    if (start_console(&game, error) && play(&game, error))
        status = game.script.failed ? EXIT_COMMAND_FAILED : EXIT_SUCCESS;
    if (game.typed_is_busy)
        job_free(&game.typed);
    script_free(&game.script);
    notices_free(&game.notices);
    terminal_free(&game.terminal);
    console_free(game.console);
    window_close(&game.window);
    return status;
}
