#include "core/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "core/utf8.h"

void error_set(Error *error, const char *format, ...)
{
    Error written;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(written.message, sizeof written.message, format, arguments);
    va_end(arguments);
    utf8_repair(written.message);
    *error = written;
}
