// What every way of running shares at the start: the folders, the config and the world.
#pragma once

#include "app/launch/options.h"
#include "core/meter.h"
#include "game/game.h"

typedef struct Launch {
    const Options *options;
    char *game_folder, *assets_folder, *user_folder, *user_file, *crash_log;
} Launch;

// Call launch_free even if it fails.
bool launch_init(Launch *launch, const Options *options, Error *error);
void launch_free(Launch *launch);

// Where the options say to look. It points into the launch.
FileSearch launch_search(const Launch *launch);

// Reads the config, and makes or loads the world. Null on failure.
// `news`, which may be null, gets what the player should be told about the save. That is logged
// too.
Game *launch_game(const Launch *launch, Strictness strictness, Meter meter, Report *report,
                  Text *news, Error *error);

// The config alone, with these in place of --set. Null if it has errors.
Config *launch_config(const Launch *launch, Strings overrides, Report *report);

// Short enough to read out, and to type again with --seed.
uint64_t launch_random_seed(void);

// Starts --record, if it was given. Finishing logs any failure, and is then false.
bool launch_recorder(const Launch *launch, Game *game, Error *error);
bool launch_finish_recorder(Game *game);

// Makes mods/, and writes the commented config.ini unless there is one.
bool launch_write_starter(const Launch *launch, Error *error);

// Writes a report's warnings and errors to standard error.
void log_report(const Report *report);
