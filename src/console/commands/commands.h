// The tables of commands, one to a file. Each ends with a null name.
#pragma once

#include "console/call.h"

extern const Command config_commands[], expect_commands[], scene_commands[], help_commands[],
    path_commands[];
extern const Command player_commands[], players_commands[], query_commands[], script_commands[],
    spawn_commands[];
extern const Command building_commands[], companion_commands[], lab_commands[], tape_commands[];
extern const Command mode_commands[], place_commands[], staging_commands[], trace_commands[];
extern const Command bind_commands[], item_commands[], mod_commands[], save_commands[],
    time_commands[], together_commands[];

// A console that has them all.
Console *console_new_with_commands(Game *game);
