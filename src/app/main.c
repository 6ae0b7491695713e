#include <stdio.h>
#include <time.h>

#include "app/check.h"
#include "app/client.h"
#include "app/headless.h"
#include "app/sweep/sweep.h"

static void prepare_crash_log(const Launch *launch, char **arguments)
{
    char began[NAME_SIZE];
    Text heading = {0};
    strftime(began, sizeof began, "%Y-%m-%d %H:%M:%S UTC", gmtime(&(time_t){time(NULL)}));
    text_format(&heading, "Golemwood " GOLEMWOOD_VERSION ", started at %s as:", began);
    for (; *arguments; arguments++)
        text_format(&heading, " %s", *arguments);
    crash_log_to(launch->crash_log, heading.bytes);
    text_free(&heading);
}

static int run(const Options *options, char **arguments, Error *error)
{
    if (options->task == TASK_HELP || options->task == TASK_VERSION) {
        Text help = {0};
        options_print_help(&help);
        fputs(options->task == TASK_HELP ? help.bytes : "golemwood " GOLEMWOOD_VERSION "\n",
              stdout);
        text_free(&help);
        return EXIT_SUCCESS;
    }
    process_prepare();
    Launch launch;
    int status = EXIT_CANNOT_START;
    if (launch_init(&launch, options, error)) {
        prepare_crash_log(&launch, arguments);
        if (options->task == TASK_CHECK)
            status = check_run(&launch);
        else if (options->task == TASK_SWEEP)
            status = sweep_run(&launch, error);
        else
            status = options->headless ? headless_run(&launch, error) : client_run(&launch, error);
    }
    launch_free(&launch);
    return status;
}

int main(int count, char **arguments)
{
    Options options;
    Error error;
    const int status = options_parse(&options, count, arguments, &error)
                           ? run(&options, arguments, &error)
                           : EXIT_CANNOT_START;
    if (status == EXIT_CANNOT_START)
        log_line("golemwood: %s", error.message);
    options_free(&options);
    return status;
}
