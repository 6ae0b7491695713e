#include <fcntl.h>
#include <malloc.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdint.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

#include "core/os.h"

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

const char *environment_value(const char *name)
{
    return getenv(name);
}

int processor_count(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

typedef struct Work {
    void (*run)(void *context);
    void *context;
} Work;

static void *do_work(void *work)
{
    ((Work *)work)->run(((Work *)work)->context);
    return NULL;
}

void threads_run(int count, void (*work)(void *context), void *context)
{
    Work shared = {work, context};
    pthread_t *threads = NEW(pthread_t, count);
    int started = 0;
    while (started < count - 1 && pthread_create(&threads[started], NULL, do_work, &shared) == 0)
        started++;
    work(context);
    while (started > 0)
        pthread_join(threads[--started], NULL);
    free(threads);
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

void process_allow_background(void)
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
