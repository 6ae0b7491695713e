// What wine.sh cannot do from outside.
//
//   helper hold FILE                 keeps it open, as a virus scanner might, until its input ends
//   helper address|stack|assert LOG  crashes in that way, as the game would
#include <stdio.h>
#include <string.h>

#include "core/os.h"

static int hold(const char *path)
{
    FILE *file = fopen(path, "rb"); // which on Windows lets nobody rename or replace it
    if (!file)
        return EXIT_FAILURE;
    stream_write(stdout, "held\n");
    while (getchar() != EOF) {
    }
    return fclose(file);
}

// NOLINTNEXTLINE(misc-no-recursion): to use up the stack
static int descend(const volatile char *above, int levels)
{
    volatile char room[MAX_LINE] = {above[0]};
    return levels > 0 ? descend(room, levels - 1) + room[1] : 0;
}

int main(int count, char **given)
{
    process_prepare();
    char **arguments = process_arguments(given);
    if (count != 3)
        return EXIT_FAILURE;
    if (strcmp(arguments[1], "hold") == 0)
        return hold(arguments[2]);
    crash_log_to(arguments[2], "the helper");
    ASSERT(strcmp(arguments[1], "assert") != 0);
    return strcmp(arguments[1], "stack") == 0 ? descend("", INT32_MAX)
                                              : *(volatile char *)arguments[count];
}
