#include "app/check.h"

#include <string.h>

#include "app/examine/asset_checks.h"
#include "app/examine/examination.h"
#include "app/launch/output.h"
#include "app/window/commands.h"
#include "config/brain_file.h"
#include "config/mod_folder.h"

typedef struct Checker {
    const Launch *launch;
    const Console *console;
    Layers layers; // the player's own, without the files that were named
    Strings loose; // config files and brains that are in no mod
    Report report;
} Checker;

// Takes the findings about those files, or with none all of them, and releases the rest.
static void conclude(Checker *checker, Examination examination, const Strings *files)
{
    if (files && !report_is_full(&examination.report))
        report_keep_about(&examination.report, files);
    report_take(&checker->report, &examination.report);
    examination_free(&examination);
}

// The folder that would be a file's mod: its own, or the one above models/ and the like.
static char *home_of(const char *path)
{
    char *typed = path_folder(path);
    char *real = path_real(typed);
    const char *folder = real ? real : typed;
    char *home = is_mod_subfolder(folder) ? path_folder(folder) : string_clone(folder);
    free(real);
    free(typed);
    return home;
}

static bool is_mod(const Checker *checker, const char *folder)
{
    char *manifest = folder_find(folder, MANIFEST_FILE);
    bool found = manifest != NULL;
    ARRAY_EACH (const Mod, mod, checker->layers.mods)
        found |= file_is_same(mod->folder, folder);
    free(manifest);
    return found;
}

// False if it is not one of the mod's config files or brains.
static bool check_in_mod(Checker *checker, const char *mod, const char *path)
{
    if (!path_has_suffix(path, ".ini") && !is_brain_file(path))
        return false;
    const Examination examination = examine_mod(&checker->layers.search, mod, checker->console);
    Strings names = {0}; // as the layers spell it
    ARRAY_EACH (const Layer, layer, examination.layers.stack)
        if (strcmp(path_file_name(layer->name), path_file_name(path)) == 0 &&
            file_is_same(layer->name, path))
            ARRAY_PUSH(names, string_clone(layer->name));
    const bool is_layer = names.count > 0;
    conclude(checker, examination, &names);
    strings_free(&names);
    return is_layer;
}

static void check_by_itself(Checker *checker, const char *path, const AssetFolder *home)
{
    if (is_checked_asset(path)) {
        Asset file = {string_clone(path), home->is_mod ? string_clone(home->path) : NULL};
        AssetFolders folders = asset_folders_clone(&checker->layers.assets);
        ARRAY_PUSH(folders,
                   (AssetFolder){.path = string_clone(home->path), .is_mod = home->is_mod});
        check_asset(&file, &folders, checker->console, &checker->report);
        asset_folders_free(&folders);
        asset_free(&file);
    } else if (mod_file_remedy(path)) {
        report_file_error(&checker->report, path, 0, "the game does not read this; %s",
                          mod_file_remedy(path));
    } else {
        ARRAY_PUSH(checker->loose, string_clone(path));
    }
}

static void check_file(Checker *checker, const char *path)
{
    AssetFolder home = {.path = home_of(path)};
    home.is_mod = is_mod(checker, home.path);
    if (!home.is_mod || !check_in_mod(checker, home.path, path))
        check_by_itself(checker, path, &home);
    free(home.path);
}

// They are read together, as --config would, but without config.ini. A brain may extend one that
// lies beside it, and name a species of config.ini: then those are read too, and only what concerns
// the files that were named is told.
static void check_loose_files(Checker *checker)
{
    const Strings *files = &checker->loose;
    FileSearch search = launch_search(checker->launch);
    search.extra_files = *files;
    for (int i = 0; i < files->count; i++) {
        ARRAY_PUSH(search.extra_folders, home_of(files->items[i]));
        if (is_brain_file(files->items[i]))
            ARRAY_PUSH(search.brain_folders, path_folder(files->items[i]));
    }
    const bool has_brain = search.brain_folders.count > 0;
    search.skips_user_file = !has_brain;
    conclude(checker, examine_config(&search, &checker->launch->options->overrides),
             has_brain ? files : NULL);
    strings_free(&search.extra_folders);
    strings_free(&search.brain_folders);
}

// A mod's folder may also be given by its name alone.
static const char *find_folder(const Checker *checker, const char *typed)
{
    if (file_exists(typed))
        return file_is_folder(typed) ? typed : NULL;
    const Mod *mod = mods_lookup(&checker->layers.mods, typed, &(Error){0});
    return mod ? mod->folder : NULL;
}

static void check_mod(Checker *checker, const char *folder)
{
    conclude(checker, examine_mod(&checker->layers.search, folder, checker->console), NULL);
}

// One that holds several mods, as mods/ does, stands for each of them.
static void check_folder(Checker *checker, const char *folder)
{
    Strings held = mod_folder_list_held(folder);
    if (held.count < 2)
        check_mod(checker, folder);
    else
        for (int i = 0; i < held.count; i++)
            check_mod(checker, held.items[i]);
    strings_free(&held);
}

static void check_named(Checker *checker, const Strings *paths)
{
    FileSearch search = launch_search(checker->launch);
    Report unheeded = {0};
    search.extra_files = (Strings){0};
    checker->layers = layers_new(&search, NULL);
    layers_read_unchecked(&checker->layers, &unheeded);
    report_free(&unheeded);
    for (int i = 0; i < paths->count; i++) {
        const char *folder = find_folder(checker, paths->items[i]);
        if (folder)
            check_folder(checker, folder);
        else
            check_file(checker, paths->items[i]);
    }
    if (checker->loose.count > 0)
        check_loose_files(checker);
    strings_free(&checker->loose);
    layers_free(&checker->layers);
}

static void check_all(Checker *checker)
{
    const FileSearch search = launch_search(checker->launch);
    Examination examination = examine_config(&search, &checker->launch->options->overrides);
    for (int i = 1; i < examination.layers.assets.count; i++) // past the game's own
        examine_folder(&examination, &examination.layers.assets.items[i], checker->console);
    conclude(checker, examination, NULL);
}

int check_run(const Launch *launch)
{
    const Strings *paths = &launch->options->config_files;
    Console *console = console_new_with_window_commands(NULL);
    Checker checker = {.launch = launch, .console = console};
    if (paths->count > 0)
        check_named(&checker, paths);
    else
        check_all(&checker);
    report_remove_repeats(&checker.report);
    log_report(&checker.report);
    const int errors = checker.report.error_count;
    output_print("%s: %d errors, %d warnings\n", paths->count > 0 ? "checked" : launch->user_file,
                 errors, checker.report.findings.count - errors);
    report_free(&checker.report);
    console_free(console);
    return errors > 0 ? EXIT_COMMAND_FAILED : EXIT_SUCCESS;
}
