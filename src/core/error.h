// Failures that a player can act on. A function that can fail returns false and leaves one
// sentence in an Error: what is wrong, and what would be right.
#pragma once

#include <stdbool.h>

// On Windows plain `printf` would mean Microsoft's, and the game has MinGW's, which follows C99.
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_STYLE gnu_printf
#else
#define PRINTF_STYLE printf
#endif
#define PRINTF_LIKE(format_index)                                                                  \
    __attribute__((format(PRINTF_STYLE, format_index, (format_index) + 1)))
#define VPRINTF_LIKE(format_index) __attribute__((format(PRINTF_STYLE, format_index, 0)))

typedef struct Error {
    char message[1024];
} Error;

// Writes the message, which may quote the previous one.
void error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);

// Sets the error and is false, so that a function can `return FAIL(error, ...)`.
#define FAIL(error, ...) (error_set(error, __VA_ARGS__), false)

// Writes one line to standard error.
void log_line(const char *format, ...) PRINTF_LIKE(1);

// Ends the process, for what cannot happen or cannot be survived. The reason goes in the crash log.
_Noreturn void crash(const char *format, ...) PRINTF_LIKE(1);

// Checked in every build.
#define ASSERT(condition)                                                                          \
    ((condition) ? (void)0                                                                         \
                 : crash("%s:%d: it does not hold that %s", __FILE__, __LINE__, #condition))
