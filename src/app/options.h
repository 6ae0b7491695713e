// The command line.
#pragma once

#include "core/os.h"

typedef enum Task { TASK_PLAY, TASK_CHECK, TASK_HELP, TASK_VERSION } Task;

enum { EXIT_COMMAND_FAILED = 1, EXIT_CANNOT_START = 2 };

typedef struct Options {
    Task task;
    bool headless, json, has_seed;
    uint64_t seed;
    const char *map, *save, *script, *user_folder; // these point into argv, or are null
    int width, height;                             // 0 unless given
    Strings config_files, overrides;
} Options;

// Call options_free even if it fails.
bool options_parse(Options *options, int count, char **arguments, Error *error);
void options_free(Options *options);

extern const char options_help[];
