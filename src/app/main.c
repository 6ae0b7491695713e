#include <stdio.h>

#include "app/game.h"
#include "app/headless.h"
#include "app/sweep.h"

static int run(const Options *options, Error *error)
{
    if (options->task == TASK_HELP || options->task == TASK_VERSION) {
        fputs(options->task == TASK_HELP ? options_help : "golemwood " GOLEMWOOD_VERSION "\n",
              stdout);
        return EXIT_SUCCESS;
    }
    files_prepare();
    Launch launch;
    int status = EXIT_CANNOT_START;
    if (launch_init(&launch, options, error)) {
        if (options->task == TASK_CHECK)
            status = launch_check(&launch);
        else if (options->task == TASK_SWEEP)
            status = sweep_run(&launch, error);
        else
            status = options->headless ? headless_run(&launch, error) : game_run(&launch, error);
    }
    launch_free(&launch);
    return status;
}

int main(int count, char **arguments)
{
    Options options;
    Error error;
    const int status = options_parse(&options, count, arguments, &error) ? run(&options, &error)
                                                                         : EXIT_CANNOT_START;
    if (status == EXIT_CANNOT_START)
        log_line("golemwood: %s", error.message);
    options_free(&options);
    return status;
}
