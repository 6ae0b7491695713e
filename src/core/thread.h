// A function that runs on a thread of its own while the caller carries on.
#pragma once

#include <stdbool.h>

typedef struct Thread Thread;

// If no thread can be had, the work is done at once.
Thread *thread_start(void (*work)(void *context), void *context);

bool thread_is_done(const Thread *thread);

// Waits for it, frees it and makes the pointer null. One that is null already is left so.
void thread_finish(Thread **thread);

// Runs a function on so many threads at once, this one among them, and waits for them all.
void threads_run(int count, void (*work)(void *context), void *context);
