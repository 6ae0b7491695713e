// The command line.
#pragma once

#include "core/os.h"

typedef enum Task {
    TASK_PLAY,
    TASK_CHECK,
    TASK_SWEEP,
    TASK_SERVER,
    TASK_NEW_MOD,
    TASK_HELP,
    TASK_VERSION
} Task;

enum { EXIT_COMMAND_FAILED = 1, EXIT_CANNOT_START = 2 };

enum { MAX_SWEEP_RUNS = 1000000, MAX_SWEEP_JOBS = 1024 };

typedef struct SweepOptions {
    bool any; // was given
    Strings varied, reported;
    int seeds, jobs; // 0 unless given
    const char *csv, *svg;
} SweepOptions;

typedef struct Options {
    Task task;
    bool headless, json, has_seed;
    bool plays; // the script is a recording
    uint64_t seed;
    const char *map, *save, *script, *recording, *user_folder; // these point into argv, or are null
    int width, height;                                         // 0 unless given
    const char *new_mod;
    const char *listen, *join, *name; // likewise
    char *password;                   // from them or the environment, or null
    Strings config_files, mod_folders, overrides;
    SweepOptions sweep;
} Options;

// Call options_free even if it fails. A password is wiped from the arguments, which other users and
// the crash log can see.
bool options_parse(Options *options, char **arguments, Error *error);
void options_free(Options *options);

// True if they say nothing of which world to play, or with whom.
bool options_open_on_title(const Options *options);

typedef struct OptionHelp {
    const char *name, *value, *help; // `value` is empty if it takes none
} OptionHelp;

// Each ends with a null name. --help and the man page are made from them, and the shells'
// completion from --help. The tasks are in their order, from TASK_CHECK.
extern const OptionHelp task_table[], option_table[];

void options_print_help(Text *text);
