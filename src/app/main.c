#include <time.h>

#include "app/check.h"
#include "app/client.h"
#include "app/headless.h"
#include "app/launch/output.h"
#include "app/new_mod.h"
#include "app/sweep/sweep.h"
#include "app/windowless.h"
#include "platform/window.h"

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

static void print_help(void)
{
    Text help = {0};
    options_print_help(&help);
    output_print("%s", help.bytes);
    text_free(&help);
}

static int run_task(const Launch *launch, Error *error)
{
    if (launch->options->task == TASK_CHECK)
        return check_run(launch);
    if (launch->options->task == TASK_NEW_MOD)
        return new_mod_run(launch);
    if (launch->options->task == TASK_SWEEP)
        return sweep_run(launch, error);
    if (launch->options->task == TASK_SERVER ||
        (launch->options->join && launch->options->headless))
        return windowless_run(launch, error);
    return launch->options->headless ? headless_run(launch, error) : client_run(launch, error);
}

static int run(const Options *options, char **arguments, Error *error)
{
    if (options->task == TASK_HELP) {
        print_help();
        return EXIT_SUCCESS;
    }
    if (options->task == TASK_VERSION) {
        output_print("golemwood %s\n", GOLEMWOOD_VERSION);
        return EXIT_SUCCESS;
    }
    Launch launch;
    int status = EXIT_CANNOT_START;
    if (launch_init(&launch, options, error)) {
        prepare_crash_log(&launch, arguments);
        status = run_task(&launch, error);
    }
    launch_free(&launch);
    return status;
}

static void tell_of_failure(const Options *options, const Error *error)
{
    log_line("golemwood: %s", error->message);
    if (error_stream_is_missing() && options->task == TASK_PLAY && !options->headless)
        window_show_error(error->message);
}

int main(int count, char **given)
{
    (void)count;
    process_prepare();
    char **arguments = process_arguments(given);
    Options options;
    Error error;
    int status = EXIT_CANNOT_START;
    if (options_parse(&options, arguments, &error))
        status = run(&options, arguments, &error);
    if (status == EXIT_CANNOT_START)
        tell_of_failure(&options, &error);
    options_free(&options);
    return status == EXIT_SUCCESS && output_has_failed() ? EXIT_COMMAND_FAILED : status;
}
