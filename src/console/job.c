#include "console/job.h"

#include <string.h>

#include "core/utf8.h"

static void drop_pending(Pending *pending)
{
    command_line_free(&pending->commands);
    pending->next = 0;
}

static Pending *innermost_pending(Job *job)
{
    return job->depth > 0 ? &job->frames[job->depth - 1].pending : &job->pending;
}

// Passes over empty commands.
static bool has_pending(Pending *pending)
{
    while (pending->next < pending->commands.count &&
           pending->commands.items[pending->next].count == 0)
        pending->next++;
    return pending->next < pending->commands.count;
}

static void pop_frame(Job *job)
{
    Frame *frame = &job->frames[--job->depth];
    drop_pending(&frame->pending);
    text_free(&frame->lines);
    free(frame->name);
}

// In a shared world, any name in a reply may be a stranger's.
static void defuse(const Job *job, char *string)
{
    if (net_is_shared(&job->console->net))
        utf8_sanitise(string, true);
}

static void print(const Job *job, const Text *text, Tone tone)
{
    if (!job->printer.print || text->length == 0)
        return;
    char *copy = string_clone(text->bytes);
    defuse(job, copy);
    job->printer.print(job->printer.context, copy, tone);
    free(copy);
}

static void report(Job *job)
{
    enum { MOST_ERROR_BYTES = 1 << 20 };
    Call *call = &job->call;
    print(job, &call->text, TONE_PLAIN);
    print(job, &call->warnings, TONE_WARNING);
    if (call->error.length == 0)
        return;
    Text error = {0};
    if (job->depth > 0)
        text_format(&error, "%s:%d: ", job->frames[job->depth - 1].name,
                    job->frames[job->depth - 1].line);
    text_add(&error, call->error.bytes);
    utf8_repair(error.bytes);
    print(job, &error, TONE_ERROR);
    if (job->errors.length < MOST_ERROR_BYTES) {
        text_separate(&job->errors, "\n");
        text_add(&job->errors, error.bytes);
    }
    text_free(&error);
}

// Going too deep ends every script in the job: one that calls itself twice would never finish.
static void enter_script(Job *job)
{
    Call *call = &job->call;
    if (job->depth == MAX_SCRIPT_DEPTH) {
        text_format(&call->error,
                    "scripts and aliases go deeper than the limit of %d; does %s call itself?",
                    MAX_SCRIPT_DEPTH, call->script_name);
        report(job);
        while (job->depth > 0)
            pop_frame(job);
        drop_pending(&job->pending);
        return;
    }
    job->frames[job->depth++] =
        (Frame){.lines = call->script,
                .cursor = call->script.bytes,
                .name = call->script_name,
                .guard = call->imposes,
                .speaker = call->imposes != GUARD_NONE ? call->game->own
                                                       : player_number(call->world, call->speaker)};
    call->script = (Text){0};
    call->script_name = NULL;
}

// Takes over the words.
static void begin_call(Job *job, Strings words)
{
    const ConsoleHook *hook = &job->console->before_command;
    if (hook->run)
        hook->run(hook->context);
    Call *call = &job->call;
    call_free(call);
    Game *game = job->console->game;
    const Frame *frame = job->depth > 0 ? &job->frames[job->depth - 1] : NULL;
    *call = (Call){.console = job->console,
                   .game = game,
                   .world = game->world,
                   .speaker = player_numbered(game->world, frame ? frame->speaker : game->own),
                   .guard = job_guard(job),
                   .words = words,
                   .json = cJSON_CreateObject()};
}

static void run_next_command(Job *job)
{
    Pending *pending = innermost_pending(job);
    Strings *words = &pending->commands.items[pending->next++];
    begin_call(job, *words);
    *words = (Strings){0};
    Call *call = &job->call;
    Frame *frame = job->depth > 0 ? &job->frames[job->depth - 1] : NULL;
    const bool ok =
        HAS(call->world, Body, call->speaker) || call->speaker.id == game_player(call->game).id
            ? call_run(call)
            : REFUSE(call, "the player whose lines these are has left the world");
    Guard *guard = frame ? &frame->guard : &job->guard;
    if (ok && call->imposes != GUARD_NONE && !call->script_name)
        *guard = call->imposes;
    job->waiting = ok && call->finish;
    job->resumes_at = game_clock(job->console->game) + call->wait;
    if (ok && call->script_name)
        enter_script(job);
    else if (!job->waiting)
        report(job);
    if (!call->abandons)
        return;
    drop_pending(pending);
    if (frame)
        frame->cursor = NULL;
    else
        job->abandons = true;
}

// Runs its first command. False if it is blank or a comment.
static bool run_line(Job *job, const char *line)
{
    Pending *pending = innermost_pending(job);
    Error error;
    drop_pending(pending);
    if (!words_split(line, &pending->commands, &error)) {
        begin_call(job, (Strings){0});
        text_add(&job->call.error, error.message);
        report(job);
    } else if (has_pending(pending)) {
        run_next_command(job);
    } else if (pending->commands.count > 1) {
        begin_call(job, (Strings){0}); // a bot that sends a lone ; waits for its reply
    } else {
        drop_pending(pending);
        return false;
    }
    return true;
}

// Whoever has the reply to a line finds the trace's file up to date.
static void flush_trace(Job *job)
{
    Trace *trace = &job->console->trace;
    trace_flush(trace);
    if (!trace->failed || trace->told)
        return;
    Text warning = {0};
    text_format(&warning, "warning: the trace has stopped: %s", trace->error.message);
    print(job, &warning, TONE_WARNING);
    text_free(&warning);
    trace->told = true;
}

bool job_start(Job *job, Console *console, const char *line, Printer printer, Guard guard)
{
    *job = (Job){.console = console, .printer = printer, .guard = guard};
    return run_line(job, line);
}

bool job_advance(Job *job)
{
    while (!job->console->quitting) {
        if (job->waiting) {
            if (game_clock(job->console->game) < job->resumes_at &&
                !(job->call.is_over && job->call.is_over(&job->call)))
                return false;
            job->waiting = false;

            job->call.finish(&job->call);
            report(job);
        }
        const bool line_goes_on = has_pending(innermost_pending(job));
        if (job->depth == 0 && !line_goes_on)
            break;
        if (job_is_playing_back(job) && console_is_overdue(job->console))
            return false;
        if (line_goes_on) {
            run_next_command(job);
            continue;
        }
        Frame *frame = &job->frames[job->depth - 1];
        const char *line = string_next_line(&frame->cursor);
        frame->line++;
        if (line)
            run_line(job, line);
        else
            pop_frame(job);
    }
    flush_trace(job);
    return true;
}

void job_complete(Job *job)
{
    while (!job_advance(job))
        game_step(job->console->game);
}

char *job_reply(Job *job)
{
    cJSON *reply = cJSON_CreateObject();
    cJSON_AddBoolToObject(reply, "ok", !job_failed(job));
    if (job_failed(job))
        cJSON_AddStringToObject(reply, "error", job->errors.bytes);
    else
        json_move_fields(job->call.json, reply);
    char *line = cJSON_PrintUnformatted(reply);
    cJSON_Delete(reply);
    utf8_repair(line);
    defuse(job, line);
    return line;
}

void job_free(Job *job)
{
    if (job->waiting) // it may be a `bench run` that is cut short
        job->console->game->timing = false;
    while (job->depth > 0)
        pop_frame(job);
    drop_pending(&job->pending);
    call_free(&job->call);
    text_free(&job->errors);
}

bool job_read_recording(const char *path, Text *text, Error *error)
{
    if (file_exists(path) && !file_is_ordinary(path))
        return FAIL(error, "%s is not a recording: it is not an ordinary file", path);
    if (!file_read_text(path, MAX_SCRIPT_MIB, text, error))
        return false;
    if (!is_recording(text))
        return FAIL(
            error, "%s is not a recording; if it is a script that you trust, `exec` runs it", path);
    if (strstr(text->bytes, "tape set") && !strstr(text->bytes, "tape begin"))
        return FAIL(error, "%s is cut short, and has no world to play in", path);
    if (!strstr(text->bytes, "tape end"))
        log_line("golemwood: warning: %s is cut short, and plays as far as it goes", path);
    return true;
}

void job_abandon_recording(Job *job)
{
    while (job->depth > 0 && job->frames[job->depth - 1].guard == GUARD_RECORDING) {
        pop_frame(job);
        job->waiting = false;
    }
    if (job->guard == GUARD_RECORDING)
        drop_pending(&job->pending);
}
