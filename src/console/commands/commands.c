#include "console/commands/commands.h"

Console *console_new_with_commands(Game *game)
{
    static const Command *const tables[] = {
        spawn_commands,  world_edit_commands, companion_commands,   query_commands,
        player_commands, players_commands,    item_commands,        building_commands,
        time_commands,   mode_commands,       config_commands,      expect_commands,
        trace_commands,  path_commands,       lab_commands,         playback_commands,
        save_commands,   bind_commands,       script_commands,      place_commands,
        scene_commands,  mod_commands,        multiplayer_commands, help_commands};
    Console *console = console_new(game);
    for (int i = 0; i < COUNT_OF(tables); i++)
        console_add_commands(console, tables[i]);
    return console;
}
