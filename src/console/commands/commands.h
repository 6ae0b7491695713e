// The tables of commands, one to a file. Each ends with a null name.
#pragma once

#include "console/call.h"

extern const Command bind_commands[], building_commands[], companion_commands[], config_commands[],
    expect_commands[], help_commands[], item_commands[], lab_commands[], mod_commands[],
    mode_commands[], path_commands[], place_commands[], player_commands[], players_commands[],
    query_commands[], save_commands[], scene_commands[], script_commands[], spawn_commands[],
    world_edit_commands[], playback_commands[], time_commands[], multiplayer_commands[],
    trace_commands[];

// A console that has them all.
Console *console_new_with_commands(Game *game);
