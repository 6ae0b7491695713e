#include <errno.h>
#include <poll.h>
#include <unistd.h>

#include "core/maths.h"
#include "core/os/native.h"

enum { READ_SIZE = 8192 };

bool stream_write(FILE *stream, const char *text)
{
    return fputs(text, stream) >= 0 && fflush(stream) == 0;
}

bool error_stream_is_terminal(void)
{
    return isatty(STDERR_FILENO);
}

bool error_stream_is_missing(void)
{
    return false;
}

FileHandle native_standard_input(void)
{
    return STDIN_FILENO;
}

bool native_read_input(InputLines *input, bool block)
{
    struct pollfd source = {.fd = STDIN_FILENO, .events = POLLIN};
    if (poll(&source, 1, block ? -1 : 0) <= 0)
        return block;
    char bytes[READ_SIZE];
    const int count = (int)read(STDIN_FILENO, bytes, sizeof bytes);
    input->ended = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    text_add_bytes(&input->pending, bytes, max_int(count, 0));
    return true;
}
