#include "app/launch/server_world.h"

#include <inttypes.h>
#include <string.h>

#define SERVER_SAVE "server"

// Null if there is none.
static char *last_played(const SaveFolder *saves)
{
    Strings paths = saves_list(saves);
    char *found = NULL;
    for (int i = 0; i < paths.count && !found; i++) {
        const char *name = path_file_name(paths.items[i]);
        if (save_use_of(name) == USE_AUTOMATIC && (string_starts_with(name, SERVER_SAVE ".") ||
                                                   string_starts_with(name, SERVER_SAVE "-")))
            found = string_clone(paths.items[i]);
    }
    strings_free(&paths);
    return found;
}

static char *own_save(const Options *options, const SaveFolder *saves)
{
    char *last = options->map || options->has_seed ? NULL : last_played(saves);
    if (last)
        return last;
    Text name = {0};
    text_add(&name, SERVER_SAVE);
    if (options->map && strcmp(options->map, "island") != 0) {
        const char *map = path_file_name(options->map);
        text_format(&name, "-%.*s", (int)strcspn(map, "."), map);
    }
    if (options->has_seed)
        text_format(&name, "-%" PRIu64, options->seed);
    char *named = saves_path(saves, name.bytes);
    char *automatic = save_sibling(named, USE_AUTOMATIC);
    free(named);
    text_free(&name);
    return automatic;
}

static Game *open_save(Launch launch, const char *path, Report *report, Error *error)
{
    Options options = *launch.options;
    options.save = path;
    launch.options = &options;
    report_free(report);
    return launch_game(&launch, ALL_OR_NOTHING, (Meter){0}, report, NULL, error);
}

// Nobody may be there to read that it is damaged, so then its backup will do. A save that is sound
// and does not open, such as a newer version's, is left alone.
static Game *go_on_with(const Launch *launch, const char *path, Report *report, Error *error)
{
    Game *game = open_save(*launch, path, report, error);
    if (game || !save_is_damaged(path))
        return game;
    char *backup = save_backup_of(path);
    game = open_save(*launch, backup, report, &(Error){0});
    if (game)
        log_line("golemwood: warning: %s is damaged, so this is its backup", path);
    free(backup);
    return game;
}

Game *server_world_open(const Launch *launch, Report *report, Error *error)
{
    if (!launch_write_starter(launch, error))
        log_line("golemwood: warning: %s", error->message);
    SaveFolder saves = saves_new(launch->user_folder);
    char *path = launch->options->save ? NULL : own_save(launch->options, &saves);
    Game *game = path && file_exists(path)
                     ? go_on_with(launch, path, report, error)
                     : launch_game(launch, ALL_OR_NOTHING, (Meter){0}, report, NULL, error);
    if (game && !game->own_save)
        game->own_save = saves_claim(&game->saves, path);
    if (game)
        game_serve(game);
    free(path);
    saves_free(&saves);
    return game;
}
