#include <signal.h>
#include <stdarg.h>
#include <time.h>

#include "core/os/native.h"

// A signal's handler has no other way to tell anybody.
static volatile sig_atomic_t is_told_to_stop;

static double read_clock(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double clock_seconds(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

double clock_cpu_seconds(void)
{
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

static void note_stop(int number)
{
    signal(number, note_stop); // which Windows has just undone
    is_told_to_stop = true;
}

void process_catch_stop(void)
{
    signal(SIGINT, note_stop);
    signal(SIGTERM, note_stop);
    process_end_on_hang_up();
}

bool process_is_told_to_stop(void)
{
    return is_told_to_stop;
}

// It allocates nothing, since memory may be what ran out.
void crash(const char *format, ...)
{
    Error reason;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason.message, sizeof reason.message, format, arguments);
    va_end(arguments);
    fprintf(stderr, "golemwood: %s\n", reason.message);
    native_abort(reason.message);
}
