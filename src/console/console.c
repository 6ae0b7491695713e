#include "console/console.h"

#include <string.h>

#include "console/commands/commands.h"

Console *console_new(World *world, Layers layers, Shelf shelf)
{
    static const Command *const tables[] = {spawn_commands,  query_commands,  player_commands,
                                            item_commands,   time_commands,   config_commands,
                                            expect_commands, path_commands,   save_commands,
                                            bind_commands,   script_commands, help_commands};
    Console *console = NEW(Console, 1);
    *console = (Console){.world = world,
                         .layers = layers,
                         .shelf = shelf,
                         .event_cursor = world->events.count,
                         .timescale = 1};
    for (int i = 0; i < COUNT_OF(tables); i++)
        console_add_commands(console, tables[i]);
    return console;
}

static void aliases_free(Aliases *aliases)
{
    ARRAY_EACH (Alias, alias, *aliases)
        free(alias->lines);
    ARRAY_FREE(*aliases);
}

void console_free(Console *console)
{
    if (!console)
        return;
    aliases_free(&console->aliases);
    aliases_free(&console->bindings);
    shelf_free(&console->shelf);
    free(console->own_save);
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
        memmove(old, old + 1, (size_t)(aliases->items + --aliases->count - old) * sizeof *old);
    }
    if (!lines)
        return;
    Alias fresh = {.lines = string_clone(lines)};
    string_copy(fresh.name, sizeof fresh.name, name);
    ARRAY_PUSH(*aliases, fresh);
}

void console_replace(Console *console, World *world, Layers layers)
{
    const World old = *console->world;
    *console->world = *world;
    *world = old;
    world_free(world);
    layers_free(&console->layers);
    console->layers = layers;
    console->event_cursor = 0;
    console->loads++;
}

static bool is_own_world(const Console *console, const char *path)
{
    if (!console->own_save)
        return false;
    char *ours = shelf_sibling(console->own_save, USE_AUTOMATIC);
    char *theirs = shelf_sibling(path, USE_AUTOMATIC);
    const bool same = strcmp(ours, theirs) == 0;
    free(ours);
    free(theirs);
    return same;
}

bool console_load(Console *console, const char *path, Text *warnings, Error *error)
{
    Loaded loaded;
    if (!shelf_load(&console->shelf, path, &console->layers, &loaded, error))
        return false;
    const bool is_checkpoint = shelf_use_of(path) == USE_NAMED;
    if (is_checkpoint || !is_own_world(console, path)) {
        if (console->before_leaving)
            console->before_leaving(console);
        char *automatic = shelf_sibling(path, USE_AUTOMATIC);
        free(console->own_save);
        console->own_save =
            is_checkpoint ? shelf_claim(&console->shelf, automatic) : string_clone(automatic);
        free(automatic);
    }
    console_replace(console, loaded.world, loaded.layers);
    *warnings = loaded.warnings;
    return true;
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

bool console_set(Console *console, const char *key, const char *value, Report *report)
{
    Config *config = layers_set(&console->layers, console->world->config, key, value, report);
    if (config)
        world_reconfigure(console->world, config);
    return config != NULL;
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
