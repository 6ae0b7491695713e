// Running lines from elsewhere, and stopping.
#include "console/commands/commands.h"

#include "console/commands/script.h"
#include "console/job.h"
#include <string.h>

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

void say_lines(Call *call, const Alias *alias)
{
    call_say(call, "%s: ", alias->name);
    for (const char *c = alias->lines; *c; c++)
        text_add_bytes(&call->text, *c == '\n' ? ";" : c, 1);
}

// One word is the whole text, which was in quotes. Among several, one with a space gets its quotes
// back.
bool call_lines(Call *call, Text *lines)
{
    const bool several = call_remaining(call) > 1;
    const char *word;
    do {
        if (!call_word(call, "COMMANDS", &word))
            return false;
        const char *quote = several && strchr(word, ' ') ? "\"" : "";
        text_separate(lines, " ");
        text_format(lines, "%s%s%s", quote, word, quote);
    } while (call_peek(call));
    for (int i = 0; i < lines->length; i++)
        lines->bytes[i] = (char)(lines->bytes[i] == ';' ? '\n' : lines->bytes[i]);
    return true;
}

// A script may have had an alias of such a name since before there was the command, and goes on
// working. Every command that is added after a release belongs here.
static bool is_later_command(const char *name)
{
    static const char *const names[] = {
        "abandon", "assault", "as",    "difficulty", "exit",    "fill",  "teleport", "gamemode",
        "hint",    "hurt",    "move",  "notarget",   "players", "trace", "order",    "name",
        "dial",    "rune",    "brain", "journal",    "weather", "build", "write",    "places",
        "pins",    "scene",   "say",   "photo",      "view",    "mods",  "showcase", "ping",
        "chat",    "net",     "op",    "deop",       "kick",    "ban",   "unban",    NULL};
    return name_index(names, name) >= 0;
}

static bool define_alias(Call *call, const char *name)
{
    Console *console = call->console;
    char stored[NAME_SIZE];
    Text lines = {0};
    if (!name_store(stored, name))
        return REFUSE(
            call, "\"%.60s\" cannot name an alias; use up to %d letters, digits and underscores",
            name, NAME_SIZE - 1);
    if (console_find_command(console, name) && !is_later_command(name))
        return REFUSE(call, "%s is a command; choose another name", name);
    if (!call_lines(call, &lines))
        return false;
    aliases_set(&console->aliases, stored, lines.length > 0 ? lines.bytes : NULL);
    if (lines.length > 0)
        say_lines(call, aliases_find(&console->aliases, stored));
    text_free(&lines);
    return true;
}

static bool run_alias(Call *call)
{
    const char *name = call_take(call);
    if (name && call_peek(call))
        return define_alias(call, name);
    ARRAY_EACH (const Alias, alias, call->console->aliases)
        if (!name || name_equal(alias->name, name))
            say_lines(call, alias);
    if (call->text.length == 0 && name)
        return REFUSE(call, "there is no alias \"%.60s\"", name);
    if (call->text.length == 0)
        call_say(call, "there are no aliases");
    return true;
}

static bool run_quit(Call *call)
{
    Error error;
    call->console->quitting = call_done(call) && (game_prepare_to_leave(call->game, &error) ||
                                                  REFUSE(call, "%s", error.message));
    return call->console->quitting;
}

const Command script_commands[] = {
    {"exec", "FILE", "Run the commands in a file", run_exec, COMPLETES_NOTHING, POWER_FULL,
     RUNS_ON_GUEST},
    {"alias", "[NAME [COMMANDS]]",
     "Name some commands, with ; between them, or show what is named; \"\" removes one", run_alias,
     COMPLETES_NOTHING, POWER_FULL, RUNS_ON_GUEST},
    {"quit", "", "Leave the game", run_quit, COMPLETES_NOTHING, POWER_WORLD, RUNS_ON_GUEST},
    {"exit", "", "The same as quit", run_quit, COMPLETES_NOTHING, POWER_WORLD, RUNS_ON_GUEST},
    {0},
};
