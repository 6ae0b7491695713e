// A standing pool of threads, which shares out numbered jobs.
//
// Each thread begins on its own run of the jobs, so that from one call to the next it works on the
// same memory, and then takes from the others' ends. The caller is one of them, and never waits for
// a thread that has not started a job.
#pragma once

enum { MAX_THREADS = 64 };

typedef struct Workers Workers;

// `thread` is below the number of threads asked for, and no two jobs run with the same one at once.
typedef void WorkerJob(void *context, int index, int thread);

// It starts a thread only when one is first needed.
Workers *workers_new(void);
void workers_free(Workers *workers);

// Runs jobs 0 to count - 1 on up to so many threads, and returns when all are done. Only one thread
// may call it, and not from inside a job.
void workers_run(Workers *workers, int threads, int count, WorkerJob *job, void *context);

// Seconds of processor time that the pool's own threads have used.
double workers_cpu_seconds(const Workers *workers);

// How many processors the game could use when the pool was made.
int workers_processor_count(const Workers *workers);
