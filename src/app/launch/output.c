#include "app/launch/output.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/os.h"

bool output_print(const char *format, ...)
{
    const bool had_failed = output_has_failed();
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&text, format, arguments);
    va_end(arguments);
    const bool written = stream_write(stdout, text.bytes);
    const int cause = errno;
    text_free(&text);
    if (!written && !had_failed)
        log_line("golemwood: cannot write to standard output: %s", strerror(cause));
    return written || cause != EPIPE;
}

bool output_has_failed(void)
{
    return ferror(stdout) != 0;
}
