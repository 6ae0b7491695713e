#include "app/headless.h"

#include "app/launch/script.h"
#include "app/window/commands.h"

int headless_run(const Launch *launch, Error *error)
{
    const Options *options = launch->options;
    Report report = {0};
    Game *game = launch_game(launch, ALL_OR_NOTHING, (Meter){0}, &report, NULL, error);
    log_report(&report);
    report_free(&report);
    if (!game)
        return EXIT_CANNOT_START;
    Console *console = console_new_with_window_commands(game);

    Script script;
    int status = EXIT_CANNOT_START;
    if (script_open(&script, console, options, error) && launch_recorder(launch, game, error)) {
        script_complete(&script);
        const bool recorded = launch_finish_recorder(game);
        const bool traced = console_finish_trace(console);
        status = !recorded || !traced || script.failed ? EXIT_COMMAND_FAILED : EXIT_SUCCESS;
    }
    script_free(&script);
    console_free(console);
    game_free(game);
    return status;
}
