// Following values through time, into a file for a spreadsheet.
#include <inttypes.h>
#include <string.h>

#include "console/commands/commands.h"
#include "console/value.h"
#include "core/csv.h"
#include "sim/query/players.h"

static void add_cell(Call *reader, const TraceColumn *column, Text *row)
{
    Value value = {0};
    if (value_read(reader, column->name, &value) && (value.field != NULL) == column->is_key &&
        !cJSON_IsNull(value.json)) {
        char *printed = cJSON_IsString(value.json) ? NULL : cJSON_PrintUnformatted(value.json);
        csv_add_cell(row, printed ? printed : value.json->valuestring);
        free(printed);
    }
    cJSON_Delete(value.json);
}

static void add_row(void *context)
{
    Console *console = context;
    Trace *trace = &console->trace;
    const World *world = console->game->world;
    if (!trace->path || trace->failed)
        return;
    Call reader = {.console = console,
                   .game = console->game,
                   .world = world,
                   .speaker = player_numbered(world, trace->speaker)};
    text_format(&trace->unwritten, "%d", world->tick);
    ARRAY_EACH (const TraceColumn, column, trace->columns) {
        text_add(&trace->unwritten, ",");
        if (HAS(world, Body, reader.speaker))
            add_cell(&reader, column, &trace->unwritten);
    }
    text_add(&trace->unwritten, "\n");
    call_free(&reader);
    if (++trace->rows % TICK_RATE == 0)
        trace_flush(trace);
}

// The ending keeps a forgotten FILE, or a slip, from replacing a config or a save.
static bool read_path(Call *call, Trace *trace)
{
    const char *name;
    if (!call_word(call, "FILE.csv", &name))
        return false;
    const char *ending = strrchr(name, '.');
    if (!ending || !name_equal(ending, ".csv"))
        return call_misused(call, "the file comes first, and its name ends in .csv");
    trace->path = path_typed(name);
    return true;
}

static bool read_column(Call *call, Trace *trace)
{
    const char *name;
    Value value = {0};
    if (!call_word(call, "VALUE", &name) || !value_read(call, name, &value))
        return false;
    const bool single = value_check_single(call, &value);
    if (single)
        ARRAY_PUSH(trace->columns, (TraceColumn){string_clone(name), value.field != NULL});
    cJSON_Delete(value.json);
    return single;
}

static void end_earlier_trace(Call *call)
{
    Error error;
    if (!trace_finish(&call->console->trace, &error))
        text_format(&call->warnings, "warning: %s", error.message);
}

static bool open_file(Call *call, Trace *trace)
{
    const char *earlier = call->console->trace.path;
    if (earlier && file_is_same(earlier, trace->path))
        end_earlier_trace(call); // which holds the file
    Text header = {0};
    Error error;
    text_add(&header, "tick");
    ARRAY_EACH (const TraceColumn, column, trace->columns) {
        text_add(&header, ",");
        csv_add_cell(&header, column->name);
    }
    text_add(&header, "\n");
    const bool opened = file_stream_open(&trace->file, trace->path, &header, &error);
    text_free(&header);
    return opened || REFUSE(call, "%s", error.message);
}

static bool start(Call *call)
{
    Trace trace = {.speaker = player_number(call->world, call->speaker)};
    bool ok = read_path(call, &trace) && read_column(call, &trace);
    while (ok && call_peek(call))
        ok = read_column(call, &trace);
    if (!ok || !open_file(call, &trace)) {
        trace_finish(&trace, &(Error){0});
        return false;
    }
    end_earlier_trace(call);
    call->console->trace = trace;
    call->game->after_step = (StepHook){.run = add_row, .context = call->console};
    cJSON_AddStringToObject(call->json, "file", trace.path);
    call_say(call, "tracing to %s; `trace off` ends it", trace.path);
    return true;
}

static bool stop(Call *call)
{
    Trace *trace = &call->console->trace;
    Error error;
    if (!trace->path)
        return REFUSE(call, "nothing is being traced; `trace FILE.csv VALUE...` begins");
    cJSON_AddStringToObject(call->json, "file", trace->path);
    cJSON_AddNumberToObject(call->json, "rows", (double)trace->rows);
    call_say(call, "wrote %" PRId64 " rows to %s", trace->rows, trace->path);
    if (trace_finish(trace, &error))
        return true;
    text_truncate(&call->text, 0);
    return REFUSE(call, "%s", error.message);
}

static bool run_trace(Call *call)
{
    return call_accept(call, "off") ? call_done(call) && stop(call) : start(call);
}

const Command trace_commands[] = {
    {"trace", "FILE.csv VALUE... | off",
     "Write a row after each tick: the tick, and each VALUE as `expect` reads it", run_trace,
     COMPLETES_KEYS, POWER_FULL, RUNS_ON_GUEST},
    {0},
};
