#include <execinfo.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/os/native.h"

static const struct {
    int number;
    const char *meaning;
} fatal_signals[] = {
    {SIGSEGV, "a bad address (SIGSEGV)"}, {SIGBUS, "a bad address (SIGBUS)"},
    {SIGFPE, "bad arithmetic (SIGFPE)"},  {SIGILL, "a bad instruction (SIGILL)"},
    {SIGABRT, "it gave up (SIGABRT)"},
};

enum { MOST_FRAMES = 48 };

// A signal's handler has no other way to be told anything.
static struct LastWords {
    char path[MAX_LINE], heading[MAX_LINE];
    Error reason;
    struct sigaction before[COUNT_OF(fatal_signals)];
    char stack[1 << 16]; // the usual one may be what ran out
} last_words;

static void say(int file, const char *text)
{
    if (write(file, text, strlen(text)) < 0)
        return; // there is nobody left to tell
}

// It calls only what is safe in a handler, and touches no save.
static void write_log(const char *meaning)
{
    char *path = last_words.path;
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, S_IRWXU);
        *slash = '/';
    }
    const int log = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, S_IRUSR | S_IWUSR);
    const char *const lines[] = {
        last_words.heading, "\nIt crashed: ", meaning, "\n", last_words.reason.message, "\n"};
    for (int i = 0; i < COUNT_OF(lines); i++)
        say(log, lines[i]);
    void *frames[MOST_FRAMES];
    backtrace_symbols_fd(frames, backtrace(frames, MOST_FRAMES), log);
    say(log, "\n");
    close(log);
    say(STDERR_FILENO, log < 0 ? "golemwood crashed, and could not write "
                               : "golemwood crashed. The last save is unharmed, and the log is ");
    say(STDERR_FILENO, path);
    say(STDERR_FILENO, "\n");
}

// Afterwards the signal takes its usual course, to a core dump or a sanitizer.
static void on_fatal_signal(int number)
{
    for (int i = 0; i < COUNT_OF(fatal_signals); i++)
        sigaction(fatal_signals[i].number, &last_words.before[i], NULL);
    for (int i = 0; i < COUNT_OF(fatal_signals); i++)
        if (fatal_signals[i].number == number)
            write_log(fatal_signals[i].meaning);
    raise(number);
}

void crash_log_to(const char *path, const char *heading)
{
    void *frame;
    backtrace(&frame, 1); // so that it has loaded its library before it is needed
    string_copy(last_words.path, sizeof last_words.path, path);
    string_copy(last_words.heading, sizeof last_words.heading, heading);
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && stack.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = last_words.stack, .ss_size = sizeof last_words.stack},
                    NULL);
    const struct sigaction action = {.sa_handler = on_fatal_signal, .sa_flags = SA_ONSTACK};
    for (int i = 0; i < COUNT_OF(fatal_signals); i++)
        sigaction(fatal_signals[i].number, &action, &last_words.before[i]);
}

void native_abort(const char *reason)
{
    string_copy(last_words.reason.message, sizeof last_words.reason.message, reason);
    abort();
}
