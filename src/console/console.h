// A running game as its commands see it: the world, the config layers, the flow of time, and the
// table of commands. Lines are run by a Job (job.h).
#pragma once

#include "lab/ghosts.h"
#include "lab/journal.h"
#include "lab/recorder.h"
#include "lab/watchdog.h"
#include "save/shelf.h"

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
} Completes;

// What a command can do. This one column decides what is journalled, what counts as cheating, and
// what a recording may run.
typedef enum Power {
    POWER_FULL, // it touches files, runs other lines, or outlasts the world: not for a recording
    POWER_HARMLESS, // it leaves the world as it is, or lets it run
    POWER_INPUT,    // it does what a player could
    POWER_CHEAT,
} Power;

typedef struct Command {
    const char *name;
    const char *usage; // its lower-case words are offered by Tab too
    const char *help;
    bool (*run)(Call *call);
    unsigned completes;
    Power power;
} Command;

// Lines with a name: that of an alias, or of the key that they are bound to.
typedef struct Alias {
    char name[NAME_SIZE];
    char *lines;
} Alias;

typedef ARRAY(Alias) Aliases;
typedef ARRAY(float) Timings;

// A recording that is being played.
typedef struct Tape {
    Layer settings;
    Text data;
    Tick agreed_at; // when its fingerprint last matched
    bool diverged;
} Tape;

typedef struct Console {
    World *world;
    Layers layers;
    ARRAY(Command) commands;
    Aliases aliases, bindings;
    Shelf shelf;
    char *own_save; // where this world saves itself, or null until that is decided
    int loads;      // counts the times that the world has been replaced
    int rewinds;    // and that it has gone back
    bool borrowed;  // the world is a recording's, so it does not save itself

    Journal journal;
    Ghosts ghosts;
    Watchdog watchdog;
    Recorder recorder;
    Tape tape;
    bool replaying;    // what a rewind undid
    bool insists;      // what the console has set holds even in a recording
    double busy_until; // by clock_seconds: a recording's lines then wait for the next frame; 0 for
                       // no limit

    // For the application, which adds commands, and may want to know what is coming.
    void *host;
    void (*before_command)(struct Console *console);
    void (*before_leaving)(struct Console *console); // this world for another

    int64_t ticks_run;
    int64_t event_cursor; // of the `events` command
    float timescale;
    bool paused, gizmos, quitting;

    // Milliseconds, collected while `bench run` is under way.
    bool timing;
    Timings tick_times, frame_times;
} Console;

// Takes over all three. The layers are those that the world's config was built from.
Console *console_new(World *world, Layers layers, Shelf shelf);
void console_free(Console *console);

// Adds the commands of a table that ends with a null name.
void console_add_commands(Console *console, const Command *table);

// Null if there is none of that name.
const Command *console_find_command(const Console *console, const char *name);
Alias *aliases_find(const Aliases *aliases, const char *name);

// Gives a stored name its lines, which are copied, or removes it if they are null.
void aliases_set(Aliases *aliases, const char *name, const char *lines);

// Takes over another world, which then lies at the old one's address, and its layers.
void console_replace(Console *console, World *world, Layers layers);

// Replaces the world with the one in a save. Going back to one that the
// player named starts a new automatic save, so that the play since is kept too.
bool console_load(Console *console, const char *path, Text *warnings, Error *error);

// Runs one tick of the world. Unless it is replaying, that gives up whatever a rewind undid.
void console_step(Console *console);

// Gives up whatever a rewind undid.
void console_take_over(Console *console);

// Runs a command that finishes at once, with no reply. It is how a window gives the player's input.
bool console_do(Console *console, Error *error, const char *format, ...) PRINTF_LIKE(3);

// Runs a line of the journal on any world, and keeps no note of it.
void console_obey(Console *console, World *world, const char *line);

// Notes a line that has just changed the world.
void console_note_line(Console *console, const char *line, Power power);

// Takes over a config that was built from the layers as they now are.
void console_reconfigure(Console *console, Config *config);

// Sets a key for this run or, with a null value, takes that back. The report says why not.
bool console_set(Console *console, const char *key, const char *value, Report *report);

// Rereads the config files and applies what the strictness allows, adding a line to `changes` for
// each value that changed. False if any file has an error.
bool console_reload(Console *console, Strictness strictness, Report *report, Text *changes);

static inline bool console_is_overdue(const Console *console)
{
    return console->busy_until > 0 && clock_seconds() > console->busy_until;
}
