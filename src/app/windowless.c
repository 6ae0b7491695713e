#include "app/windowless.h"

#include <inttypes.h>

#include "app/launch/multiplayer.h"
#include "app/launch/output.h"
#include "app/launch/server_world.h"
#include "app/session/autosave.h"
#include "app/session/config_watch.h"
#include "app/window/commands.h"

#define LONGEST_SLEEP 0.003 // seconds; a line of standard input does not wake it

typedef struct Windowless {
    const Launch *launch;
    Announcer announcer;
    Session session;
    ConfigWatch watch;
    Autosave autosave;
    double frame_began;
} Windowless;

static void run_frame(Windowless *windowless)
{
    const double now = clock_seconds();
    config_watch_poll(&windowless->watch, now);
    autosave_poll(&windowless->autosave);
    session_advance(&windowless->session, (float)(now - windowless->frame_began));
    windowless->frame_began = now;
    net_wait(&windowless->session.console->net, LONGEST_SLEEP);
}

static void say_where(const Windowless *server)
{
    const Game *game = server->session.game;
    const Address *address = host_address(server->session.console->net.host);
    if (server->launch->options->json)
        output_print("{\"listening\":%d}\n", address->port);
    else
        output_print("Golemwood " GOLEMWOOD_VERSION " is listening on %s, with seed %" PRIu64
                     " on day %d.\nThe world saves itself as %s\n"
                     "`help` lists the commands. `quit` or Ctrl-C saves and ends.\n",
                     address_text(address).text, game->world->seed, game->world->time.day + 1,
                     game->own_save);
}

// A slip at its console is no reason for a server to end in failure.
static int serve(Windowless *server)
{
    Console *console = server->session.console;
    Script *script = &server->session.script;
    process_catch_stop();
    process_run_unattended();
    autosave_at_last(&server->autosave);
    say_where(server);
    server->frame_began = clock_seconds();
    while (!console->quitting && !process_is_told_to_stop()) {
        run_frame(server);
        if (script_is_over(script))
            script->path = NULL; // standard input follows --exec
    }
    net_leave(&console->net, "the server has been stopped");
    autosave_at_last(&server->autosave);
    if (autosave_applies_to(&server->session) && !server->autosave.failed)
        log_line("The server has stopped, and its world is saved as %s", console->game->own_save);
    return server->autosave.failed ? EXIT_COMMAND_FAILED : EXIT_SUCCESS;
}

static int follow(Windowless *guest)
{
    const Console *console = guest->session.console;
    const Script *script = &guest->session.script;
    guest->frame_began = clock_seconds();
    while (!console->quitting && !script_is_over(script) && !script->unread &&
           !net_is_lost(&console->net))
        run_frame(guest);
    if (!net_is_lost(&console->net))
        return script->failed ? EXIT_COMMAND_FAILED : EXIT_SUCCESS;
    log_line("golemwood: the connection is lost: %s", guest_state(console->net.guest)->why.message);
    return EXIT_COMMAND_FAILED;
}

static int run_game(Windowless *windowless, Game *game, Error *error)
{
    const Options *options = windowless->launch->options;
    Console *console = console_new_with_window_commands(game);
    int status = EXIT_CANNOT_START;
    if (session_start(&windowless->session, console, &windowless->announcer, options, error) &&
        multiplayer_start(options, console, (Meter){0}, error)) {
        autosave_start(&windowless->autosave, &windowless->session);
        status = console->net.host ? serve(windowless) : follow(windowless);
        status = console_finish_trace(console) ? status : EXIT_COMMAND_FAILED;
    }
    session_free(&windowless->session);
    console_free(console);
    return status;
}

int windowless_run(const Launch *launch, Error *error)
{
    Windowless windowless = {.launch = launch, .announcer.has_no_window = true};
    Report report = {0};
    Game *game = launch->options->task == TASK_SERVER
                     ? server_world_open(launch, &report, error)
                     : launch_game(launch, ALL_OR_NOTHING, (Meter){0}, &report, NULL, error);
    int status = EXIT_CANNOT_START;
    log_report(&report);
    if (game) {
        config_watch_start(&windowless.watch, game, &windowless.announcer, &report);
        status = run_game(&windowless, game, error);
    }
    config_watch_stop(&windowless.watch);
    game_free(game);
    announcer_free(&windowless.announcer);
    report_free(&report);
    return status;
}
