#include <stdarg.h>
#include <string.h>

#include "core/maths.h"
#include "core/os/native.h"

void log_line(const char *format, ...)
{
    Text line = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&line, format, arguments);
    va_end(arguments);
    text_add(&line, "\n");
    stream_write(stderr, line.bytes);
    text_free(&line);
}

bool input_next_line(InputLines *input, bool block, Text *line)
{
    Text *pending = &input->pending;
    while (!strpbrk(text_string(pending), "\r\n") && !input->ended) {
        text_truncate(pending, MAX_LINE + 1);
        if (!native_read_input(input, block))
            return false;
        for (int i = 0; i < pending->length; i++)
            pending->bytes[i] = (char)(pending->bytes[i] ? pending->bytes[i] : '?');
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
