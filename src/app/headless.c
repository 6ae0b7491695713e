#include "app/headless.h"

#include "app/launch/script.h"
#include "app/window/commands.h"
#include "console/commands/commands.h"

int headless_run(const Launch *launch, Error *error)
{
    const Options *options = launch->options;
    Report report = {0};
    Text news = {0}; // which is in the log already
    Game *game = launch_game(launch, ALL_OR_NOTHING, (Meter){0}, &report, &news, error);
    log_report(&report);
    text_free(&news);
    report_free(&report);
    if (!game)
        return EXIT_CANNOT_START;
    Console *console = console_new_with_commands(game);
    console_add_commands(console, window_commands);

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
