// `golemwood --headless`, without the layers that only a window needs.
#include "app/headless.h"
#include "app/window/commands.h"

const Command window_commands[] = {{0}};

int main(int count, char **arguments)
{
    (void)count;
    Options options;
    Launch launch = {0};
    Error error;
    int status = EXIT_CANNOT_START;
    if (options_parse(&options, arguments, &error) && launch_init(&launch, &options, &error))
        status = headless_run(&launch, &error);
    if (status == EXIT_CANNOT_START)
        log_line("headless: %s", error.message);
    launch_free(&launch);
    options_free(&options);
    return status;
}
