#include "app/client.h"

#include "app/launch/multiplayer.h"
#include "app/window/commands.h"
#include "app/window/dispatch.h"
#include "app/window/input.h"
#include "app/window/loading_screen.h"

enum { IDLE_FRAME_RATE = 60 };

// Each part points only to the parts that it needs, and none to this.
typedef struct Client {
    const Launch *launch;
    Display display;
    LoadingScreen loading;
    Announcer announcer;
    Session session;
    ConfigWatch watch;
    AssetWatch assets;
    Autosave autosave;
    Worlds worlds;
    Screens screens;
    Input input;
    Requests requests;
    Presenter presenter;
    WindowParts parts;
    Dispatcher dispatcher;
} Client;

// A request is carried out before the next event, which may be for whatever it opens.
static void take_input(Client *client, float seconds)
{
    input_begin_frame(&client->input);
    while (!client->session.console->quitting && input_take(&client->input, &client->requests))
        dispatch_requests(&client->dispatcher, &client->requests);
    input_end_frame(&client->input, seconds, &client->requests);
}

static void show_frame(Client *client, float world_seconds, float real_seconds)
{
    presenter_draw(&client->presenter, world_seconds, real_seconds);
    const VideoSettings *video = config_video(client->session.game->world->config);
    window_present(&client->display.window, video->vsync, video->full_screen);
    dispatch_requests(&client->dispatcher, &client->requests);
    screens_update_lab(&client->screens, &client->display.renderer.view, real_seconds);
}

static void hold_frame_rate(const Session *session, double frame_began)
{
    const int cap = config_video(session->game->world->config)->max_fps;
    const bool idles = session->in_menu && !session->script.busy;
    const int most = idles && (cap == 0 || cap > IDLE_FRAME_RATE) ? IDLE_FRAME_RATE : cap;
    const double spare = most > 0 ? frame_began + 1.0 / most - clock_seconds() : 0;
    if (spare > 0)
        SDL_Delay((Uint32)(spare * 1000 + 0.5));
}

static void loop(Client *client)
{
    Session *session = &client->session;
    for (double last = clock_seconds(); !session->console->quitting;) {
        const double now = clock_seconds();
        const float seconds = (float)(now - last);
        last = now;
        take_input(client, seconds);
        if (session->console->quitting)
            break;
        config_watch_poll(&client->watch, now);
        autosave_poll(&client->autosave);
        const float world_seconds = session_advance(session, seconds);
        asset_watch_poll(&client->assets, now);
        show_frame(client, world_seconds, seconds);
        hold_frame_rate(session, now);
    }
}

static void connect_parts(Client *client)
{
    client->worlds = (Worlds){.launch = client->launch,
                              .session = &client->session,
                              .autosave = &client->autosave,
                              .meter = loading_screen_meter(&client->loading)};
    client->presenter = (Presenter){.display = &client->display,
                                    .assets = &client->assets,
                                    .screens = &client->screens,
                                    .ui = {.display = &client->display,
                                           .screens = &client->screens,
                                           .requests = &client->requests}};
    client->parts = (WindowParts){.presenter = &client->presenter,
                                  .screens = &client->screens,
                                  .worlds = &client->worlds,
                                  .autosave = &client->autosave,
                                  .requests = &client->requests};
    client->dispatcher = (Dispatcher){.session = &client->session,
                                      .worlds = &client->worlds,
                                      .autosave = &client->autosave,
                                      .watch = &client->watch,
                                      .screens = &client->screens,
                                      .presenter = &client->presenter};
    client->session.console->meter = client->worlds.meter;
    window_commands_attach(client->session.console, &client->parts);
}

static char *history_path(const Launch *launch)
{
    return path_join(launch->user_folder, "history.txt");
}

static void read_history(Client *client)
{
    char *path = history_path(client->launch);
    line_edit_read_history(&client->announcer.terminal.edit, path);
    free(path);
}

static void write_history(Client *client)
{
    char *path = history_path(client->launch);
    Error error;
    if (!line_edit_write_history(&client->announcer.terminal.edit, path, &error))
        log_line("golemwood: warning: %s", error.message);
    free(path);
}

// Writes what is still to be written once the world has been left, and returns the exit status.
static int finish(Client *client)
{
    const bool recorded = launch_finish_recorder(client->session.game);
    const bool traced = console_finish_trace(client->session.console);
    write_history(client);
    const bool failed =
        !recorded || !traced || client->autosave.failed || client->session.script.failed;
    return failed ? EXIT_COMMAND_FAILED : EXIT_SUCCESS;
}

// No tick or order calls the display, so the world is whole whenever that is found to be gone.
static void rescue(void *context)
{
    Client *client = context;
    autosave_at_last(&client->autosave);
    finish(client);
}

static int play(Client *client, const char *news)
{
    connect_parts(client);
    read_history(client);
    autosave_start(&client->autosave, &client->session);
    worlds_begin(&client->worlds, news);
    asset_watch_start(&client->assets, &client->display, client->session.game, &client->announcer);
    screens_start(&client->screens, &client->session, client->launch);
    input_start(&client->input, &client->screens, &client->display);
    client->display.window.on_loss = (LossHook){.run = rescue, .context = client};
    loop(client);
    client->display.window.on_loss = (LossHook){0};
    const int status = finish(client);
    input_stop(&client->input);
    asset_watch_stop(&client->assets);
    screens_free(&client->screens);
    ARRAY_FREE(client->requests);
    return status;
}

// From the title screen, recording begins with the first world that is entered.
static int run_game(Client *client, Game *game, const char *news, Error *error)
{
    const Launch *launch = client->launch;
    Console *console = console_new_with_window_commands(game);
    game->borrowed = launch->options->plays;
    int status = EXIT_CANNOT_START;
    if (session_start(&client->session, console, &client->announcer, launch->options, error) &&
        multiplayer_start(launch->options, console, loading_screen_meter(&client->loading),
                          error) &&
        (options_open_on_title(launch->options) || launch_recorder(launch, game, error))) {
        if (display_start(&client->display, launch, game, error))
            status = play(client, news);
        display_stop(&client->display);
    }
    session_free(&client->session);
    console_free(console);
    return client->loading.cancelled && status == EXIT_CANNOT_START ? EXIT_SUCCESS : status;
}

// Null on failure, or if the player cancels.
static Game *start_game(Client *client, Text *news, Error *error)
{
    if (!launch_write_starter(client->launch, error))
        log_line("golemwood: warning: %s", error->message);
    Report report = {0};
    Game *game = launch_game(client->launch, SKIP_FAULTY_FILES,
                             loading_screen_meter(&client->loading), &report, news, error);
    log_report(&report);
    if (game)
        config_watch_start(&client->watch, game, &client->announcer, &report);
    report_free(&report);
    return game;
}

int client_run(const Launch *launch, Error *error)
{
    Client client = {.launch = launch};
    if (!display_open(&client.display, launch, error))
        return EXIT_CANNOT_START;
    client.loading = loading_screen_new(&client.display);
    Text news = {0};
    Game *game = start_game(&client, &news, error);
    int status = client.loading.cancelled ? EXIT_SUCCESS : EXIT_CANNOT_START;
    if (game)
        status = run_game(&client, game, text_string(&news), error);
    text_free(&news);
    config_watch_stop(&client.watch);
    game_free(game);
    announcer_free(&client.announcer);
    display_close(&client.display);
    return status;
}
