#include "app/launch/launch.h"

#include <time.h>

#include "config/build.h"
#include "config/starter.h"
#include "platform/folders.h"
#include "sim/create.h"
#include "sim/read_world.h"

bool launch_init(Launch *launch, const Options *options, Error *error)
{
    char *user_folder = options->user_folder ? string_clone(options->user_folder) : folders_user();
    *launch = (Launch){.options = options, .user_folder = path_absolute(user_folder)};
    free(user_folder);
    launch->user_file = path_join(launch->user_folder, "config.ini");
    launch->crash_log = path_join(launch->user_folder, "crash.log");
    launch->game_folder = folders_game(GOLEMWOOD_SOURCE_DIR, error);
    if (launch->game_folder)
        launch->assets_folder = path_join(launch->game_folder, "assets");
    return launch->game_folder != NULL;
}

void launch_free(Launch *launch)
{
    free(launch->game_folder);
    free(launch->assets_folder);
    free(launch->user_folder);
    free(launch->user_file);
    free(launch->crash_log);
}

void log_report(const Report *report)
{
    ARRAY_EACH (const Finding, finding, report->findings)
        log_line("%s", finding->line);
}

FileSearch launch_search(const Launch *launch)
{
    return (FileSearch){.assets_folder = launch->assets_folder,
                        .user_file = launch->user_file,
                        .mod_folders = launch->options->mod_folders,
                        .extra_files = launch->options->config_files};
}

uint64_t launch_random_seed(void)
{
    enum { SEEDS = 1000000 };
    return hash_mix((uint64_t)time(NULL), (uint64_t)(clock_seconds() * 1e6)) % SEEDS;
}

// Takes over the layers and the saves if it succeeds.
static Game *continue_save(const char *path, Layers *layers, SaveFolder *saves, Text *news,
                           Error *error)
{
    Loaded loaded;
    if (!saves_load(saves, path, layers, &loaded, error))
        return NULL;
    layers_free(layers);
    Game *game = game_new(loaded.world, loaded.layers, *saves);
    const bool goes_on_in_it = save_use_of(path) == USE_NAMED;
    game->own_save = goes_on_in_it ? string_clone(path) : save_sibling(path, USE_AUTOMATIC);
    game->loads = 1;
    game_dismiss_guests(game);
    if (loaded.warnings.length > 0)
        log_line("%s", loaded.warnings.bytes);
    if (news)
        *news = loaded.warnings;
    else
        text_free(&loaded.warnings);
    return game;
}

// A config may name a brain whose file is gone, and which the save carries. Null unless the files
// have errors without the save, and none with it.
static Game *continue_with_own_brains(const char *name, Layers *layers, SaveFolder *saves,
                                      Text *news)
{
    Report report = {0};
    Layers trial = layers_without_recording(layers);
    layers_read_unchecked(&trial, &report);
    Config *config = config_build(trial.stack.items, trial.stack.count, NULL, &report);
    char *path = saves_path(saves, name);
    Game *game = config ? NULL : continue_save(path, &trial, saves, news, &(Error){0});
    layers_free(game ? layers : &trial);
    free(path);
    config_free(config);
    report_free(&report);
    return game;
}

static Game *begin_world(const Options *options, Config *config, const Layers *layers,
                         const SaveFolder *saves, Meter meter, Error *error)
{
    const uint64_t default_seed =
        options->headless && options->task != TASK_SERVER ? 1 : launch_random_seed();
    // A recording and a host each bring a world of their own.
    const char *default_map = options->plays || options->join ? "flat" : "island";
    const WorldDesc desc = {.config = config,
                            .seed = options->has_seed ? options->seed : default_seed,
                            .map = options->map ? options->map : default_map,
                            .is_backdrop = options_open_on_title(options),
                            .meter = meter};
    World *world = world_new(&desc, error);
    return world ? game_new(world, *layers, *saves) : NULL;
}

Game *launch_game(const Launch *launch, Strictness strictness, Meter meter, Report *report,
                  Text *news, Error *error)
{
    const Options *options = launch->options;
    for (int i = 0; i < options->config_files.count; i++)
        if (!file_exists(options->config_files.items[i]))
            strictness = ALL_OR_NOTHING; // a slip on the command line, not in a file being edited
    for (int i = 0; i < options->mod_folders.count; i++)
        if (!file_is_folder(options->mod_folders.items[i]))
            strictness = ALL_OR_NOTHING;
    const FileSearch search = launch_search(launch);
    Layers layers = layers_new(&search, &options->overrides);
    SaveFolder saves = saves_new(launch->user_folder);
    Game *game =
        options->save ? continue_with_own_brains(options->save, &layers, &saves, news) : NULL;
    if (game)
        return game;
    Config *config = layers_read(&layers, NULL, strictness, report);
    error_set(error, "the config has errors");
    if (config && options->save) {
        char *path = saves_path(&saves, options->save);
        game = continue_save(path, &layers, &saves, news, error);
        config_free(config);
        free(path);
    } else if (config) {
        game = begin_world(options, config, &layers, &saves, meter, error);
    }
    if (!game) {
        saves_free(&saves);
        layers_free(&layers);
    }
    return game;
}

Config *launch_config(const Launch *launch, Strings overrides, Report *report)
{
    const FileSearch search = launch_search(launch);
    Layers layers = layers_new(&search, &overrides);
    Config *config = layers_read(&layers, NULL, ALL_OR_NOTHING, report);
    layers_free(&layers);
    return config;
}

bool launch_recorder(const Launch *launch, Game *game, Error *error)
{
    char *path = launch->options->recording ? path_absolute(launch->options->recording) : NULL;
    const bool ok = !path || recorder_start(&game->recorder, path, true, game->world, error);
    free(path);
    return ok;
}

bool launch_finish_recorder(Game *game)
{
    Error error;
    const bool written = recorder_finish(&game->recorder, game->world, &error);
    if (!written)
        log_line("golemwood: the recording is not whole: %s", error.message);
    return written;
}

bool launch_write_starter(const Launch *launch, Error *error)
{
    char *mods = mods_folder_in(launch->user_folder);
    folder_make(mods);
    free(mods);
    if (file_exists(launch->user_file))
        return true;
    Layers layers = layers_new(&(FileSearch){.assets_folder = launch->assets_folder}, NULL);
    Report report = {0};
    Text text = {0};
    Config *defaults = layers_read(&layers, NULL, ALL_OR_NOTHING, &report);
    if (defaults)
        starter_print(defaults, &text);
    const bool written = !defaults || file_write(launch->user_file, text.bytes, text.length, error);
    text_free(&text);
    config_free(defaults);
    report_free(&report);
    layers_free(&layers);
    return written;
}
