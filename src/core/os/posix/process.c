#include <errno.h>
#include <fcntl.h>
#include <malloc.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdint.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

#include "core/os/native.h"

char **process_arguments(char **given)
{
    return given;
}

char *environment_value(const char *name)
{
    const char *value = getenv(name);
    return value ? string_clone(value) : NULL;
}

int processor_count(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

bool native_process_has_ended(int id)
{
    return kill(id, 0) != 0 && errno == ESRCH;
}

double native_thread_cpu_seconds(pthread_t thread)
{
    clockid_t clock;
    struct timespec used;
    return pthread_getcpuclockid(thread, &clock) == 0 && clock_gettime(clock, &used) == 0
               ? (double)used.tv_sec + (double)used.tv_nsec * 1e-9
               : 0;
}

void process_prepare(void)
{
#ifdef M_MMAP_THRESHOLD
    // Left to itself, glibc raises this, and then keeps the memory that each long array outgrows.
    mallopt(M_MMAP_THRESHOLD, 256 << 10);
#endif
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDONLY); // which takes the lowest free number
}

static void terminate(int number)
{
    (void)number;
    raise(SIGTERM);
}

static bool is_ignored(int number)
{
    struct sigaction action;
    return sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_IGN;
}

// SDL likewise takes over SIGINT and SIGTERM only if they are not ignored.
void process_end_on_hang_up(void)
{
    if (!is_ignored(SIGHUP) && !is_ignored(SIGTERM))
        signal(SIGHUP, terminate);
}

void process_run_unattended(void)
{
    signal(SIGTTIN, SIG_IGN);
}

void pages_expect_use(void *block, size_t size)
{
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    const size_t before = (page - (uintptr_t)block % page) % page;
    if (size < before + page)
        return;
    char *start = (char *)block + before;
    const size_t whole = (size - before) / page * page;
    madvise(start, whole, MADV_HUGEPAGE);
}
