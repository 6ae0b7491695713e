// Runs one console line to its end, with any scripts and aliases that it calls.
//
// A job never steps the world. When it needs time to pass it says so, and its owner steps the world
// at its own pace: flat out when headless, and in real time in a window.
#pragma once

#include "console/call.h"
#include "console/words.h"

enum { MAX_SCRIPT_DEPTH = 16, MAX_SCRIPT_MIB = MAX_RECORDING_MIB };

typedef enum Tone { TONE_PLAIN, TONE_WARNING, TONE_ERROR } Tone;

typedef struct Printer {
    void (*print)(void *context, const char *text, Tone tone); // may be null
    void *context;
} Printer;

// The commands of one line, of which those from `next` on have yet to run.
typedef struct Pending {
    CommandLine commands;
    int next;
} Pending;

typedef struct Frame {
    Text lines;
    char *cursor;
    char *name;
    int line;
    Pending pending;
    Guard guard;
    PlayerNumber speaker;
} Frame;

typedef struct Job {
    Console *console;
    Printer printer;
    Frame frames[MAX_SCRIPT_DEPTH];
    int depth;
    Pending pending; // of the first line
    Call call;       // the latest
    Guard guard;     // of the first line, which may have begun a recording
    bool abandons;   // the script that the first line came from
    bool waiting;
    int64_t resumes_at; // a value of game_clock
    Text errors;
} Job;

// Starts a line. False, with nothing to free, if it is blank or a comment.
bool job_start(Job *job, Console *console, const char *line, Printer printer, Guard guard);

// Goes as far as it can without time passing. True once it is finished; if not, and it is not
// `waiting`, it has only run out of frame.
bool job_advance(Job *job);

// Runs a job to its end, stepping the world as fast as it will go.
void job_complete(Job *job);

static inline Guard job_guard(const Job *job)
{
    const Guard inner = job->depth > 0 ? job->frames[job->depth - 1].guard : GUARD_NONE;
    return inner > job->guard ? inner : job->guard;
}

static inline bool job_is_playing_back(const Job *job)
{
    return job_guard(job) == GUARD_RECORDING;
}

static inline bool job_failed(const Job *job)
{
    return job->errors.length > 0;
}

// The reply of a finished job as one line of JSON, to be released with free(). It has the fields
// of the last command that ran, and every error.
char *job_reply(Job *job);

void job_free(Job *job);

// Reads the file of a recording. `text` is to be released either way.
bool job_read_recording(const char *path, Text *text, Error *error);

// Leaves out the rest of any recording that the job is playing.
void job_abandon_recording(Job *job);
