#include "console/console.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "console/call.h"
#include "console/commands/commands.h"
#include "console/words.h"

Console *console_new(World *world, Layers layers, Shelf shelf)
{
    static const Command *const tables[] = {
        spawn_commands,  query_commands,  player_commands, item_commands, time_commands,
        config_commands, expect_commands, path_commands,   lab_commands,  tape_commands,
        save_commands,   bind_commands,   script_commands, help_commands};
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

static void forget_past(Console *console)
{
    journal_free(&console->journal);
    ghosts_free(&console->ghosts);
    watchdog_free(&console->watchdog);
    console->replaying = false;
}

void console_free(Console *console)
{
    if (!console)
        return;
    aliases_free(&console->aliases);
    aliases_free(&console->bindings);
    recorder_finish(&console->recorder, console->world, &(Error){0});
    forget_past(console);
    layer_free(&console->tape.settings);
    text_free(&console->tape.data);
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
    recorder_note_jump(&console->recorder, console->world);
    world_replace(console->world, world);
    forget_past(console);
    layers_free(&console->layers);
    console->layers = layers;
    console->event_cursor = 0;
    console->borrowed = false;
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
    Layers own = layers_without_recording(&console->layers);
    const bool read = shelf_load(&console->shelf, path, &own, &loaded, error);
    layers_free(&own);
    if (!read)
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

static bool perform(Console *console, World *world, const char *line, Power *power, Error *error)
{
    Call call = {.console = console, .world = world, .next = 1, .json = cJSON_CreateObject()};
    if (words_split(line, &call.words, error))
        call.command = console_find_command(console, call.words.items[0]);
    const bool ok = call.command && call_run(&call);
    *power = call.power;
    error_set(error, "%s", text_string(&call.error));
    call_free(&call);
    return ok;
}

void console_obey(Console *console, World *world, const char *line)
{
    perform(console, world, line, &(Power){0}, &(Error){0});
}

static void keep_line(Console *console, const char *line)
{
    journal_note_line(&console->journal, console->world, line);
    recorder_note_line(&console->recorder, console->world, line);
}

void console_take_over(Console *console)
{
    journal_forget_undone(&console->journal);
    console->replaying = false;
}

void console_note_line(Console *console, const char *line, Power power)
{
    if (power != POWER_INPUT && power != POWER_CHEAT)
        return;
    console_take_over(console);
    keep_line(console, line);
}

bool console_do(Console *console, Error *error, const char *format, ...)
{
    char line[MAX_LINE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    Power power;
    const bool ok = perform(console, console->world, line, &power, error ? error : &(Error){0});
    if (ok)
        console_note_line(console, line, power);
    return ok;
}

// Under other settings a line may now be refused, and is then left out.
static void redo(Console *console)
{
    for (char *line; (line = journal_redo(&console->journal, console->world->tick)); free(line))
        if (perform(console, console->world, line, &(Power){0}, &(Error){0}))
            keep_line(console, line);
    if (journal_has_undone(&console->journal, console->world))
        return;
    console_take_over(console);
    console->paused = true;
}

void console_step(Console *console)
{
    World *world = console->world;
    if (world->tick == LAST_TICK)
        return;
    const double began = console->timing ? clock_cpu_seconds() : 0;
    const int64_t cursor = world->events.count;
    if (!console->replaying)
        console_take_over(console);
    journal_note_step(&console->journal, world);
    recorder_step(&console->recorder, world);
    ghosts_note_step(&console->ghosts, world, cursor);
    watchdog_look(&console->watchdog, world);
    if (console->replaying)
        redo(console);
    console->ticks_run++;
    if (console->timing)
        ARRAY_PUSH(console->tick_times, (float)((clock_cpu_seconds() - began) * 1000));
}

void console_reconfigure(Console *console, Config *config)
{
    world_reconfigure(console->world, config);
    journal_note_config(&console->journal, console->world);
    recorder_note_config(&console->recorder, console->world);
}

bool console_set(Console *console, const char *key, const char *value, Report *report)
{
    Config *config = layers_set(&console->layers, console->world->config, key, value, report);
    if (config)
        console_reconfigure(console, config);
    return config != NULL;
}

bool console_reload(Console *console, Strictness strictness, Report *report, Text *changes)
{
    Config *config = layers_read(&console->layers, console->world->config, strictness, report);
    if (config) {
        config_print_changes(console->world->config, config, changes);
        console_reconfigure(console, config);
    }
    return report->error_count == 0;
}
