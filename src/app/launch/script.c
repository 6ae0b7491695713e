#include "app/launch/script.h"

#include <string.h>

#include "app/launch/output.h"

bool script_open(Script *script, Console *console, const Options *options, Error *error)
{
    const char *path =
        options->script && strcmp(options->script, "-") != 0 ? options->script : NULL;
    *script = (Script){.console = console,
                       .path = path,
                       .json = options->json,
                       .guard = options->plays ? GUARD_RECORDING : GUARD_NONE};
    char *recording =
        options->plays ? recording_find(console->game->saves.user_folder, path) : NULL;
    const bool read =
        !path || (recording ? job_read_recording(recording, &script->file, error)
                            : file_read_text(path, MAX_SCRIPT_MIB, &script->file, error));
    free(recording);
    script->cursor = script->file.bytes;
    return read;
}

Script script_of(Console *console, const char *path, Text lines, Guard guard)
{
    return (Script){
        .console = console, .path = path, .file = lines, .cursor = lines.bytes, .guard = guard};
}

void script_stop(Script *script)
{
    if (script->busy)
        job_free(&script->job);
    script->busy = false;
    script->cursor = NULL;
}

void script_free(Script *script)
{
    script_stop(script);
    text_free(&script->file);
    text_free(&script->input.pending);
    text_free(&script->line);
}

static void print_reply(Script *script, const char *reply)
{
    if (!output_print("%s\n", reply))
        script->unread = true;
}

// An error is in the JSON reply, if there is one. A warning always goes to standard error.
static void print_text(void *context, const char *text, Tone tone)
{
    Script *script = context;
    if (script->echo.print)
        script->echo.print(script->echo.context, text, tone);
    if (script->silent)
        return;
    if (tone == TONE_PLAIN && !script->json)
        print_reply(script, text);
    else if (tone == TONE_WARNING)
        log_line("%s", text);
    else if (tone == TONE_ERROR && !script->json && script->path)
        log_line("%s:%d: %s", script->path, script->line_number, text);
    else if (tone == TONE_ERROR && !script->json)
        log_line("error: %s", text);
}

static void finish_job(Script *script)
{
    if (script->json) {
        char *reply = job_reply(&script->job);
        print_reply(script, reply);
        free(reply);
    }
    script->failed |= job_failed(&script->job);
    script->busy = false;
    job_free(&script->job);
}

static const char *next_line(Script *script, bool block)
{
    if (script->path)
        return string_next_line(&script->cursor);
    return input_next_line(&script->input, block, &script->line) ? text_string(&script->line)
                                                                 : NULL;
}

// False if there is none.
static bool start_next_line(Script *script, bool block)
{
    if (script->console->quitting ||
        (script_is_recording(script) && console_is_overdue(script->console)))
        return false;
    const char *line = next_line(script, block);
    if (!line)
        return false;
    const Printer printer = {.print = print_text, .context = script};
    script->line_number++;
    script->busy = job_start(&script->job, script->console, line, printer, script->guard);
    return true;
}

// False while the line that is running needs time to pass.
static bool finish_line(Script *script)
{
    if (!script->busy)
        return true;
    const bool finished = job_advance(&script->job);
    if (script->path)
        script->guard = script->job.guard;
    if (script->job.abandons)
        script->cursor = NULL;
    if (finished)
        finish_job(script);
    return !script->busy;
}

void script_advance(Script *script)
{
    while (finish_line(script))
        if (!start_next_line(script, false))
            return;
}

void script_complete(Script *script)
{
    while (!script->unread && start_next_line(script, true))
        while (!finish_line(script))
            game_step(script->console->game);
}
