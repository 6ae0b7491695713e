#include "console/console.h"

#include "console/commands/commands.h"

Console *console_new(World *world, Layers layers)
{
    static const Command *const tables[] = {spawn_commands, query_commands,  player_commands,
                                            time_commands,  config_commands, expect_commands,
                                            path_commands,  script_commands, help_commands};
    Console *console = NEW(Console, 1);
    *console = (Console){
        .world = world, .layers = layers, .event_cursor = world->events.count, .timescale = 1};
    for (int i = 0; i < COUNT_OF(tables); i++)
        console_add_commands(console, tables[i]);
    return console;
}

void console_free(Console *console)
{
    if (!console)
        return;
    ARRAY_EACH (Alias, alias, console->aliases)
        free(alias->lines);
    ARRAY_FREE(console->aliases);
    ARRAY_FREE(console->commands);
    ARRAY_FREE(console->tick_times);
    ARRAY_FREE(console->frame_times);
    layers_free(&console->layers);
    world_free(console->world);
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

Alias *console_find_alias(const Console *console, const char *name)
{
    ARRAY_EACH (Alias, alias, console->aliases)
        if (name_equal(alias->name, name))
            return alias;
    return NULL;
}

void console_step(Console *console)
{
    if (console->world->tick == LAST_TICK)
        return;
    const double began = console->timing ? clock_cpu_seconds() : 0;
    world_step(console->world);
    console->ticks_run++;
    if (console->timing)
        ARRAY_PUSH(console->tick_times, (float)((clock_cpu_seconds() - began) * 1000));
}

bool console_reload(Console *console, Strictness strictness, Report *report, Text *changes)
{
    Config *config = layers_read(&console->layers, console->world->config, strictness, report);
    if (config) {
        config_print_changes(console->world->config, config, changes);
        world_reconfigure(console->world, config);
    }
    return report->error_count == 0;
}
