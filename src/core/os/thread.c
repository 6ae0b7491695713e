#include "core/thread.h"

#include <pthread.h>
#include <stdatomic.h>

#include "core/memory.h"

struct Thread {
    void (*work)(void *context);
    void *context;
    pthread_t handle;
    bool has_handle;
    atomic_bool is_done;
};

static void *run(void *argument)
{
    Thread *thread = argument;
    thread->work(thread->context);
    atomic_store(&thread->is_done, true);
    return NULL;
}

Thread *thread_start(void (*work)(void *context), void *context)
{
    Thread *thread = NEW(Thread, 1);
    thread->work = work;
    thread->context = context;
    thread->has_handle = pthread_create(&thread->handle, NULL, run, thread) == 0;
    if (!thread->has_handle)
        run(thread);
    return thread;
}

bool thread_is_done(const Thread *thread)
{
    return atomic_load(&thread->is_done);
}

void thread_finish(Thread **thread)
{
    if (*thread && (*thread)->has_handle)
        pthread_join((*thread)->handle, NULL);
    free(*thread);
    *thread = NULL;
}

void threads_run(int count, void (*work)(void *context), void *context)
{
    Thread **others = NEW(Thread *, count);
    for (int i = 1; i < count; i++)
        others[i] = thread_start(work, context);
    work(context);
    for (int i = 1; i < count; i++)
        thread_finish(&others[i]);
    free(others);
}
