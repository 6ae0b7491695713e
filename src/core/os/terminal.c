#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "core/maths.h"
#include "core/os.h"

enum { READ_SIZE = 8192 };

bool error_stream_is_terminal(void)
{
    return isatty(STDERR_FILENO);
}

// Adds what standard input has to the pending text. False if it has nothing yet.
static bool read_input(InputLines *input, bool block)
{
    struct pollfd source = {.fd = STDIN_FILENO, .events = POLLIN};
    if (poll(&source, 1, block ? -1 : 0) <= 0)
        return block;
    char bytes[READ_SIZE];
    const int count = (int)read(STDIN_FILENO, bytes, sizeof bytes);
    input->ended = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    for (int i = 0; i < count; i++)
        bytes[i] = (char)(bytes[i] ? bytes[i] : '?');
    text_add_bytes(&input->pending, bytes, max_int(count, 0));
    return true;
}

bool input_next_line(InputLines *input, bool block, Text *line)
{
    Text *pending = &input->pending;
    while (!strpbrk(text_string(pending), "\r\n") && !input->ended) {
        text_truncate(pending, MAX_LINE + 1);
        if (!read_input(input, block))
            return false;
    }
    if (pending->length == 0)
        return false;
    char *rest = pending->bytes;
    const char *first = string_next_line(&rest);
    text_truncate(line, 0);
    text_add_bytes(line, first, min_int((int)strlen(first), MAX_LINE + 1));
    text_drop_start(pending, (int)(rest - pending->bytes));
    return true;
}
