// Running lines from elsewhere, and stopping.
#include "console/commands/commands.h"
#include "console/job.h"

static bool run_exec(Call *call)
{
    Text path = {0};
    Error error;
    const bool read = call_rest(call, "FILE", &path) &&
                      (file_read_text(path.bytes, MAX_SCRIPT_MIB, &call->script, &error) ||
                       REFUSE(call, "%s", error.message));
    if (read)
        call->script_name = string_clone(path.bytes);
    text_free(&path);
    return read;
}

static void say_alias(Call *call, const Alias *alias)
{
    call_say(call, "%s: ", alias->name);
    for (const char *c = alias->lines; *c; c++)
        text_add_bytes(&call->text, *c == '\n' ? ";" : c, 1);
}

static bool define_alias(Call *call, const char *name)
{
    Console *console = call->console;
    Alias fresh = {0};
    Text lines = {0};
    if (!name_store(fresh.name, name))
        return REFUSE(
            call, "\"%.60s\" cannot name an alias; use up to %d letters, digits and underscores",
            name, NAME_SIZE - 1);
    if (console_find_command(console, name))
        return REFUSE(call, "%s is a command; choose another name", name);
    if (!call_rest(call, "COMMANDS", &lines))
        return false;
    for (int i = 0; i < lines.length; i++)
        lines.bytes[i] = (char)(lines.bytes[i] == ';' ? '\n' : lines.bytes[i]);
    if (!console_find_alias(console, name))
        ARRAY_PUSH(console->aliases, fresh);
    Alias *alias = console_find_alias(console, name);
    free(alias->lines);
    alias->lines = lines.bytes;
    say_alias(call, alias);
    return true;
}

static bool run_alias(Call *call)
{
    const char *name = call_peek(call) ? call->words.items[call->next++] : NULL;
    if (name && call_peek(call))
        return define_alias(call, name);
    ARRAY_EACH (const Alias, alias, call->console->aliases)
        if (!name || name_equal(alias->name, name))
            say_alias(call, alias);
    if (call->text.length == 0 && name)
        return REFUSE(call, "there is no alias \"%.60s\"", name);
    if (call->text.length == 0)
        call_say(call, "there are no aliases");
    return true;
}

static bool run_quit(Call *call)
{
    call->console->quitting = call_done(call);
    return call->console->quitting;
}

const Command script_commands[] = {
    {"exec", "FILE", "Run the commands in a file", run_exec, COMPLETES_NOTHING},
    {"alias", "[NAME [COMMANDS]]", "Name some commands, with ; between them, or show what is named",
     run_alias, COMPLETES_NOTHING},
    {"quit", "", "Leave the game", run_quit, COMPLETES_NOTHING},
    {0},
};
