#include "console/trace.h"

void trace_flush(Trace *trace)
{
    if (trace->file.is_open && !trace->failed && trace->unwritten.length > 0)
        trace->failed =
            !file_stream_add(&trace->file, trace->path, &trace->unwritten, &trace->error);
    text_free(&trace->unwritten);
}

bool trace_finish(Trace *trace, Error *error)
{
    trace_flush(trace);
    const bool whole =
        !trace->failed || FAIL(error, "the trace is not whole: %s", trace->error.message);
    file_stream_close(&trace->file);
    free(trace->path);
    ARRAY_EACH (TraceColumn, column, trace->columns)
        free(column->name);
    ARRAY_FREE(trace->columns);
    *trace = (Trace){0};
    return whole;
}
