#include "console/console.h"

#include <string.h>

Console *console_new(Game *game)
{
    Console *console = NEW(Console, 1);
    console->game = game;
    return console;
}

static void aliases_free(Aliases *aliases)
{
    ARRAY_EACH (Alias, alias, *aliases)
        free(alias->lines);
    ARRAY_FREE(*aliases);
}

bool console_finish_trace(Console *console)
{
    Error error;
    const bool whole = trace_finish(&console->trace, &error);
    if (!whole)
        log_line("golemwood: %s", error.message);
    if (console->game && console->game->after_step.context == console)
        console->game->after_step = (StepHook){0};
    return whole;
}

void console_free(Console *console)
{
    if (!console)
        return;
    console_finish_trace(console);
    net_free(&console->net);
    aliases_free(&console->aliases);
    aliases_free(&console->bindings);
    ARRAY_FREE(console->commands);
    free(console);
}

void console_add_commands(Console *console, const Command *table)
{
    for (; table->name; table++)
        ARRAY_PUSH(console->commands, *table);
}

const Command *console_find_command(const Console *console, const char *name)
{
    ARRAY_EACH (const Command, command, console->commands)
        if (name_equal(command->name, name))
            return command;
    return NULL;
}

Alias *aliases_find(const Aliases *aliases, const char *name)
{
    ARRAY_EACH (Alias, alias, *aliases)
        if (name_equal(alias->name, name))
            return alias;
    return NULL;
}

void aliases_set(Aliases *aliases, const char *name, const char *lines)
{
    Alias *old = aliases_find(aliases, name);
    if (old) {
        free(old->lines);
        ARRAY_REMOVE(*aliases, (int)(old - aliases->items), 1);
    }
    if (!lines)
        return;
    Alias fresh = {.lines = string_clone(lines)};
    string_copy(fresh.name, sizeof fresh.name, name);
    ARRAY_PUSH(*aliases, fresh);
}

bool guard_admits(Guard guard, const Command *command, const char *name, Error *error)
{
    static const Power least[] = {
        [GUARD_NONE] = POWER_FULL, [GUARD_SHOWCASE] = POWER_SCENE, [GUARD_RECORDING] = POWER_WORLD};
    return (command ? command->power : POWER_FULL) >= least[guard] ||
           FAIL(error, "%s may not use `%.40s`; it has no power beyond its own world",
                guard == GUARD_RECORDING ? "a recording" : "a mod's showcase", name);
}
