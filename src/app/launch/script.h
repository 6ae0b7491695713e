// The lines of --exec or of standard input, each run as a job and answered on standard output.
#pragma once

#include "app/launch/options.h"
#include "console/job.h"

typedef struct Script {
    Console *console;
    const char *path; // null for standard input
    bool json;
    bool silent;  // only `echo` is shown the replies
    Printer echo; // also shown the replies

    Text file;
    char *cursor;
    InputLines input;
    Text line;
    int line_number;

    Job job;
    Guard guard;
    bool busy;   // with a job that is waiting for time to pass
    bool unread; // nobody reads the replies any more
    bool failed; // any line has
} Script;

// Opens --exec or --play, or else standard input. Call script_free even if it fails.
bool script_open(Script *script, Console *console, const Options *options, Error *error);

// One whose lines have been read already, which it takes over. The path must outlast it.
Script script_of(Console *console, const char *path, Text lines, Guard guard);

// Gives up the line that is running, and the rest of a file.
void script_stop(Script *script);
void script_free(Script *script);

// True while its file has lines that have not begun.
static inline bool script_has_more(const Script *script)
{
    return script->cursor && *script->cursor;
}

// True once its last line has been answered.
static inline bool script_is_over(const Script *script)
{
    const bool has_more = script->path ? script_has_more(script)
                                       : !script->input.ended || script->input.pending.length > 0;
    return !script->busy && !has_more;
}

static inline bool script_is_recording(const Script *script)
{
    return script->guard == GUARD_RECORDING;
}

// Runs lines until one needs time to pass, or the script ends or has no line ready.
void script_advance(Script *script);

// Runs it to its end, or until nobody reads the replies, stepping the world as fast as it will go.
void script_complete(Script *script);
