// A running game as its commands see it: the world, the config layers, the flow of time, and the
// table of commands. Lines are run by a Job (job.h).
#pragma once

#include "config/layers.h"
#include "sim/world.h"

typedef struct Call Call;

// What Tab offers after a command's name.
typedef enum Completes {
    COMPLETES_NOTHING = 0,
    COMPLETES_KINDS = 1 << 0,
    COMPLETES_KEYS = 1 << 1,
    COMPLETES_ACTIONS = 1 << 2,
    COMPLETES_WHO = 1 << 3,
    COMPLETES_COMMANDS = 1 << 4,
} Completes;

typedef struct Command {
    const char *name;
    const char *usage; // its lower-case words are offered by Tab too
    const char *help;
    bool (*run)(Call *call);
    unsigned completes;
} Command;

typedef struct Alias {
    char name[NAME_SIZE];
    char *lines;
} Alias;

typedef ARRAY(float) Timings;

typedef struct Console {
    World *world;
    Layers layers;
    ARRAY(Command) commands;
    ARRAY(Alias) aliases;
    void *host; // for the commands that the application adds

    int64_t ticks_run;
    int64_t event_cursor; // of the `events` command
    float timescale;
    bool paused, gizmos, quitting;

    // Milliseconds, collected while `bench run` is under way.
    bool timing;
    Timings tick_times, frame_times;
} Console;

// Takes over the world and the layers that its config was built from.
Console *console_new(World *world, Layers layers);
void console_free(Console *console);

// Adds the commands of a table that ends with a null name.
void console_add_commands(Console *console, const Command *table);

// Null if there is none of that name.
const Command *console_find_command(const Console *console, const char *name);
Alias *console_find_alias(const Console *console, const char *name);

// Runs one tick of the world.
void console_step(Console *console);

// Rereads the config files and applies what the strictness allows, adding a line to `changes` for
// each value that changed. False if any file has an error.
bool console_reload(Console *console, Strictness strictness, Report *report, Text *changes);
