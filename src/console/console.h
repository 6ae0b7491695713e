// Words in, orders and replies out: the table of commands, and the aliases and bindings that stand
// for them. Lines are run by a Job (job.h).
#pragma once

#include "console/trace.h"
#include "core/meter.h"
#include "net/net.h"

typedef struct Call Call;

// What Tab offers after a command's name.
typedef enum Completes {
    COMPLETES_NOTHING = 0,
    COMPLETES_KINDS = 1 << 0,
    COMPLETES_KEYS = 1 << 1,
    COMPLETES_ACTIONS = 1 << 2,
    COMPLETES_WHO = 1 << 3,
    COMPLETES_COMMANDS = 1 << 4,
    COMPLETES_SAVES = 1 << 5,
    COMPLETES_BUTTONS = 1 << 6,
    COMPLETES_ITEMS = 1 << 7,
    COMPLETES_PLAYERS = 1 << 8,
    COMPLETES_MODS = 1 << 9,
} Completes;

// A command is closed to strangers' files unless its row says otherwise.
typedef enum Power {
    POWER_FULL,  // it touches files, runs other lines, or outlasts the world
    POWER_SCENE, // it makes a world that is never saved, or presents one
    POWER_WORLD, // it only looks at the world, gives it orders, or lets it run
} Power;

// Where a command runs when a guest types it. A guest has none unless its row says so.
typedef enum RunsOn {
    RUNS_ON_NONE = 0,
    RUNS_ON_GUEST = 1 << 0, // on their own copy of the world
    RUNS_ON_HOST = 1 << 1,  // which checks each order that it gives
    RUNS_ON_HOST_FOR_OPS = 1 << 2,
    // These run on the copy if they have no arguments, or are about a personal key.
    RUNS_ON_EITHER = RUNS_ON_GUEST | RUNS_ON_HOST,
    RUNS_ON_EITHER_FOR_OPS = RUNS_ON_GUEST | RUNS_ON_HOST_FOR_OPS,
} RunsOn;

// Where a line comes from, in falling order of what it may do.
typedef enum Guard { GUARD_NONE, GUARD_SHOWCASE, GUARD_RECORDING } Guard;

typedef struct Command {
    const char *name;
    const char *usage; // its lower-case words are offered by Tab too
    const char *help;
    bool (*run)(Call *call);
    unsigned completes;
    Power power;
    RunsOn runs_on;
} Command;

// Lines with a name: that of an alias, or of the key that they are bound to.
typedef struct Alias {
    char name[NAME_SIZE];
    char *lines;
} Alias;

typedef ARRAY(Alias) Aliases;

// All zero does nothing.
typedef struct ConsoleHook {
    void (*run)(void *context);
    void *context;
} ConsoleHook;

typedef struct Console {
    Game *game;
    Net net;
    ARRAY(Command) commands;
    Aliases aliases, bindings;
    Trace trace;
    double busy_until; // by clock_seconds: a recording's lines then wait for the next frame; 0 for
                       // no limit
    bool gizmos, quitting;

    // For the application, which adds commands, and may want to know that one is coming.
    Meter meter; // for the wait while a scene is made
    void *window;
    void (*show_subtitle)(void *window, const char *words);
    ConsoleHook before_command;
} Console;

// It has no commands yet. The game stays its owner's, and must outlast the console. With a null
// game it is only a table of commands.
Console *console_new(Game *game);
void console_free(Console *console);

// Ends any trace. False, with the reason in the log, if its file is not whole.
bool console_finish_trace(Console *console);

// Adds the commands of a table that ends with a null name.
void console_add_commands(Console *console, const Command *table);

// Null if there is none of that name.
const Command *console_find_command(const Console *console, const char *name);

// False if a line from there may not use the command, which is null for an alias.
bool guard_admits(Guard guard, const Command *command, const char *name, Error *error);

Alias *aliases_find(const Aliases *aliases, const char *name);

// Gives a stored name its lines, which are copied, or removes it if they are null.
void aliases_set(Aliases *aliases, const char *name, const char *lines);

static inline bool console_is_overdue(const Console *console)
{
    return console->busy_until > 0 && clock_seconds() > console->busy_until;
}
