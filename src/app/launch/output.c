#include "app/launch/output.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool output_print(const char *format, ...)
{
    const bool had_failed = output_has_failed();
    va_list arguments;
    va_start(arguments, format);
    const bool written = vprintf(format, arguments) >= 0 && fflush(stdout) == 0;
    const int cause = errno;
    va_end(arguments);
    if (!written && !had_failed)
        log_line("golemwood: cannot write to standard output: %s", strerror(cause));
    return written || cause != EPIPE;
}

bool output_has_failed(void)
{
    return ferror(stdout) != 0;
}
