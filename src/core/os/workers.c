#include "core/workers.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>

#include "core/error.h"
#include "core/os/native.h"

// Waking a thread takes as long as a small job, so between the calls of one tick it stays awake.
#define WAKEFUL_SECONDS 0.0003

enum { CACHE_LINE = 64, SPINS_PER_YIELD = 2000, JOB_BITS = 24 };

// A thread's jobs that nobody has taken. It says how many threads may take them, since one may
// still be looking for work from an earlier call that had more.
typedef struct Share {
    int first, end, threads;
} Share;

typedef struct Worker {
    _Atomic uint64_t untaken; // a Share
    atomic_uint calls;
    atomic_bool asleep;
    pthread_t handle;
    pthread_cond_t called;
    Workers *pool;
    char apart[CACHE_LINE];
} Worker;

struct Workers {
    Worker threads[MAX_THREADS]; // the first is the caller
    int started, processors;
    pthread_mutex_t lock;
    atomic_bool closing;
    atomic_int taking_part, unfinished;
    // These are read only by one that has taken a job, so the call cannot end meanwhile.
    WorkerJob *job;
    void *context;
};

static uint64_t share_pack(Share share)
{
    return ((uint64_t)share.threads << JOB_BITS | (uint64_t)share.end) << JOB_BITS |
           (uint64_t)share.first;
}

static Share share_unpack(uint64_t bits)
{
    const uint64_t mask = (1U << JOB_BITS) - 1;
    return (Share){(int)(bits & mask), (int)(bits >> JOB_BITS & mask),
                   (int)(bits >> JOB_BITS >> JOB_BITS)};
}

// A thread takes its own from the front, and another's from the back.
static bool take(Workers *pool, int owner, int taker, int *index)
{
    _Atomic uint64_t *untaken = &pool->threads[owner].untaken;
    uint64_t bits = atomic_load(untaken);
    Share share;
    do {
        share = share_unpack(bits);
        if (share.first == share.end || taker >= share.threads)
            return false;
        *index = taker == owner ? share.first++ : --share.end;
    } while (!atomic_compare_exchange_weak(untaken, &bits, share_pack(share)));
    return true;
}

static void work(Workers *pool, int number)
{
    const int taking_part = atomic_load(&pool->taking_part);
    int done = 0;
    for (int i = 0; i < taking_part; i++)
        for (int index; take(pool, (number + i) % taking_part, number, &index); done++)
            pool->job(pool->context, index, number);
    atomic_fetch_sub(&pool->unfinished, done);
}

static void await_call(Worker *self, unsigned answered)
{
    const double bedtime = clock_seconds() + WAKEFUL_SECONDS;
    do {
        for (int i = 0; i < SPINS_PER_YIELD; i++)
            if (atomic_load(&self->calls) != answered)
                return;
        sched_yield();
    } while (clock_seconds() < bedtime);
    pthread_mutex_lock(&self->pool->lock);
    atomic_store(&self->asleep, true);
    while (atomic_load(&self->calls) == answered)
        pthread_cond_wait(&self->called, &self->pool->lock);
    atomic_store(&self->asleep, false);
    pthread_mutex_unlock(&self->pool->lock);
}

static void *serve(void *thread)
{
    Worker *self = thread;
    for (unsigned answered = 0;;) {
        await_call(self, answered);
        answered = atomic_load(&self->calls);
        if (atomic_load(&self->pool->closing))
            return NULL;
        work(self->pool, (int)(self - self->pool->threads));
    }
}

static void call(Worker *thread)
{
    atomic_fetch_add(&thread->calls, 1);
    if (!atomic_load(&thread->asleep))
        return;
    pthread_mutex_lock(&thread->pool->lock);
    pthread_cond_signal(&thread->called);
    pthread_mutex_unlock(&thread->pool->lock);
}

static bool start_another(Workers *pool)
{
    Worker *thread = &pool->threads[pool->started];
    thread->pool = pool;
    pthread_cond_init(&thread->called, NULL);
    if (pthread_create(&thread->handle, NULL, serve, thread) != 0) {
        pthread_cond_destroy(&thread->called);
        return false;
    }
    pool->started++;
    return true;
}

Workers *workers_new(void)
{
    Workers *pool = NEW(Workers, 1);
    pool->started = 1;
    pool->processors = processor_count();
    pthread_mutex_init(&pool->lock, NULL);
    return pool;
}

void workers_free(Workers *workers)
{
    if (!workers)
        return;
    atomic_store(&workers->closing, true);
    for (Worker *thread = workers->threads + 1; thread < workers->threads + workers->started;
         thread++) {
        call(thread);
        pthread_join(thread->handle, NULL);
        pthread_cond_destroy(&thread->called);
    }
    pthread_mutex_destroy(&workers->lock);
    free(workers);
}

void workers_run(Workers *workers, int threads, int count, WorkerJob *job, void *context)
{
    threads = threads < count ? threads : count;
    threads = threads < MAX_THREADS ? threads : MAX_THREADS;
    while (workers->started < threads)
        if (!start_another(workers))
            threads = workers->started;
    if (threads <= 1) {
        for (int index = 0; index < count; index++)
            job(context, index, 0);
        return;
    }

    ASSERT(count < 1 << JOB_BITS);
    workers->job = job;
    workers->context = context;
    atomic_store(&workers->taking_part, threads);
    atomic_store(&workers->unfinished, count);
    for (int i = 0; i < threads; i++) {
        const Share share = {count * i / threads, count * (i + 1) / threads, threads};
        atomic_store(&workers->threads[i].untaken, share_pack(share));
    }
    for (int i = 1; i < threads; i++)
        call(&workers->threads[i]);
    work(workers, 0);
    for (int spins = 1; atomic_load(&workers->unfinished) > 0; spins++)
        if (spins % SPINS_PER_YIELD == 0)
            sched_yield();
}

double workers_cpu_seconds(const Workers *workers)
{
    double seconds = 0;
    for (int i = 1; i < workers->started; i++)
        seconds += native_thread_cpu_seconds(workers->threads[i].handle);
    return seconds;
}

int workers_processor_count(const Workers *workers)
{
    return workers->processors;
}
