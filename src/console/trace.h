// The file that `trace` is writing, and what its columns are. commands/trace.c makes the rows.
#pragma once

#include "core/os.h"
#include "sim/data/world.h"

typedef struct TraceColumn {
    char *name;  // a VALUE
    bool is_key; // at the start; a creature named like a section does not turn into it by dying
} TraceColumn;

// All zero is off.
typedef struct Trace {
    char *path;
    FileStream file;
    ARRAY(TraceColumn) columns;
    PlayerNumber speaker;
    Text unwritten;
    int64_t rows;
    bool failed, told; // after a failure nothing more is written
    Error error;
} Trace;

// Writes the rows that are waiting.
void trace_flush(Trace *trace);

// Writes the rest, and leaves it off. False if the file is not whole.
bool trace_finish(Trace *trace, Error *error);
