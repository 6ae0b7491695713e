#include "config/config_files.h"

#include <string.h>

#include "config/brain_file.h"
#include "config/ini_file.h"
#include "config/mod_folder.h"
#include "core/random.h"

enum { MAX_MOD_CONFIGS = 256 };

FileSearch file_search_clone(const FileSearch *search)
{
    FileSearch clone = *search;
    clone.assets_folder = string_clone(search->assets_folder);
    clone.user_file = string_clone_or_null(search->user_file);
    clone.mod_folders = strings_clone(&search->mod_folders);
    clone.extra_folders = strings_clone(&search->extra_folders);
    clone.brain_folders = strings_clone(&search->brain_folders);
    clone.extra_files = strings_clone(&search->extra_files);
    return clone;
}

void file_search_free(FileSearch *search)
{
    free(search->assets_folder);
    free(search->user_file);
    strings_free(&search->mod_folders);
    strings_free(&search->extra_folders);
    strings_free(&search->brain_folders);
    strings_free(&search->extra_files);
}

static void add_path(ConfigFiles *files, const char *path, Origin origin)
{
    ARRAY_PUSH(*files, (ConfigFile){.asset.path = string_clone(path), .origin = origin});
}

// A file that is reached by two ways counts once, in the later place.
static void add_brain(ConfigFiles *brains, ConfigFile file)
{
    for (int i = 0; file.origin != ORIGIN_DEFAULTS && i < brains->count; i++) {
        ConfigFile *old = &brains->items[i];
        if (strcmp(path_file_name(old->asset.path), path_file_name(file.asset.path)) != 0 ||
            !file_is_same(old->asset.path, file.asset.path))
            continue;
        asset_free(&old->asset);
        ARRAY_REMOVE(*brains, i, 1);
        break;
    }
    ARRAY_PUSH(*brains, file);
}

static void add_players_brain(ConfigFiles *brains, const char *path)
{
    add_brain(brains, (ConfigFile){.asset.path = string_clone(path), .origin = ORIGIN_FILE});
}

static void add_folder(Listing *listing, const char *path, Origin origin, const Mod *mod)
{
    const AssetFolder folder = {string_clone(path), mod != NULL, mod && !mod->is_in_force};
    Assets brains = {0};
    assets_list(&folder, &brain_assets, &brains);
    ARRAY_EACH (const Asset, brain, brains)
        add_brain(&listing->brains, (ConfigFile){*brain, origin, mod});
    ARRAY_FREE(brains);
    ARRAY_PUSH(listing->assets, folder);
}

static void list_extra_brains(const FileSearch *search, Listing *listing)
{
    for (int i = 0; i < search->brain_folders.count; i++) {
        Strings paths = folder_list(search->brain_folders.items[i], BRAIN_SUFFIX);
        for (int j = 0; j < paths.count; j++)
            add_players_brain(&listing->brains, paths.items[j]);
        strings_free(&paths);
    }
    for (int i = 0; i < search->extra_files.count; i++)
        if (is_brain_file(search->extra_files.items[i]))
            add_players_brain(&listing->brains, search->extra_files.items[i]);
}

static void list_mod(const Mod *mod, ConfigFiles *files, Report *report)
{
    Assets found = {0};
    if (mod->is_in_force)
        mod_folder_list_config(mod->folder, &found);
    if (found.count > MAX_MOD_CONFIGS) {
        report_file_error(report, mod->folder, 0,
                          "this mod has more .ini files than the limit of %d", MAX_MOD_CONFIGS);
        assets_free(&found);
    }
    ARRAY_PUSH(*files, (ConfigFile){.asset.path = string_clone(mod->folder),
                                    .origin = mod->is_in_force ? ORIGIN_MOD : ORIGIN_MOD_OFF,
                                    .mod = mod});
    ARRAY_EACH (const Asset, asset, found)
        ARRAY_PUSH(*files, (ConfigFile){*asset, ORIGIN_MOD, mod});
    ARRAY_FREE(found);
}

static void list_configs(const FileSearch *search, Listing *listing, Report *report)
{
    char *data_folder = path_join(search->assets_folder, "data");
    Strings defaults = folder_list(data_folder, ".ini");
    for (int i = 0; i < defaults.count; i++)
        add_path(&listing->configs, defaults.items[i], ORIGIN_DEFAULTS);
    strings_free(&defaults);
    free(data_folder);
    ARRAY_EACH (const Mod, mod, listing->mods)
        list_mod(mod, &listing->configs, report);
    if (search->user_file && !search->skips_user_file && !search->only_given_mods)
        add_path(&listing->configs, search->user_file, ORIGIN_USER_FILE);
    for (int i = 0; i < search->extra_files.count; i++)
        if (!is_brain_file(search->extra_files.items[i]))
            add_path(&listing->configs, search->extra_files.items[i], ORIGIN_FILE);
}

static bool stands_for_mod(const ConfigFile *file)
{
    return file->mod && !file->asset.fence;
}

// A folder's own stamp changes with every scratch file of an editor.
static uint64_t stamp_of(const ConfigFiles *files, uint64_t stamp)
{
    ARRAY_EACH (const ConfigFile, file, *files) {
        const char *path = file->asset.path;
        stamp = hash_mix(stamp, stands_for_mod(file) ? file->mod->is_on : file_stamp(path));
        stamp = hash_bytes(stamp, path, strlen(path));
    }
    return stamp;
}

static Listing take(const FileSearch *search, Mods (*find)(const ModSearch *, Report *),
                    Report *report)
{
    char *user_folder = search->user_file ? path_folder(search->user_file) : NULL;
    const ModSearch mod_search = {.assets_folder = search->assets_folder,
                                  .user_folder = user_folder,
                                  .given = search->mod_folders,
                                  .only_given = search->only_given_mods};
    Listing listing = {.mods = find(&mod_search, report)};
    add_folder(&listing, search->assets_folder, ORIGIN_DEFAULTS, NULL);
    ARRAY_EACH (const Mod, mod, listing.mods)
        add_folder(&listing, mod->folder, ORIGIN_FILE, mod);
    if (user_folder && !search->only_given_mods)
        add_folder(&listing, user_folder, ORIGIN_FILE, NULL);
    for (int i = 0; i < search->extra_folders.count; i++)
        add_folder(&listing, search->extra_folders.items[i], ORIGIN_FILE, NULL);
    list_extra_brains(search, &listing);
    list_configs(search, &listing, report);
    free(user_folder);
    return listing;
}

// The stamp is taken first, so that a file which is written meanwhile is read again.
Listing listing_take(const FileSearch *search, Report *report)
{
    const uint64_t stamp = listing_stamp(search);
    Listing listing = take(search, mods_find, report);
    listing.stamp = stamp;
    return listing;
}

static void files_free(ConfigFiles *files)
{
    ARRAY_EACH (ConfigFile, file, *files)
        asset_free(&file->asset);
    ARRAY_FREE(*files);
}

void listing_free(Listing *listing)
{
    files_free(&listing->brains);
    files_free(&listing->configs);
    asset_folders_free(&listing->assets);
    mods_free(&listing->mods);
}

uint64_t listing_stamp(const FileSearch *search)
{
    Report report = {0};
    Listing listing = take(search, mods_glance, &report);
    uint64_t stamp = stamp_of(&listing.configs, stamp_of(&listing.brains, 0));
    ARRAY_EACH (const Finding, finding, report.findings)
        stamp = hash_mix(stamp, finding->layer_hash);
    report_free(&report);
    listing_free(&listing);
    return stamp;
}

static Layer read_asset(const Asset *asset, Origin origin)
{
    const bool is_brain = is_brain_file(asset->path);
    Error error;
    if (!asset->fence || asset_may_open(asset, &error))
        return is_brain ? brain_file_read(asset->path, origin) : ini_file_read(asset->path, origin);
    Layer refused = layer_new(asset->path, origin);
    layer_add_problem(&refused, 1, error.message);
    return refused;
}

// All that is kept of a mod that is off: which sections it would bring.
static void add_declarations(const char *folder, Layer *layer)
{
    Assets files = {0};
    mod_folder_list_config(folder, &files);
    for (int i = 0; i < files.count && i < MAX_MOD_CONFIGS; i++) {
        Layer file = read_asset(&files.items[i], ORIGIN_MOD);
        ARRAY_EACH (const Statement, statement, file.statements)
            if (statement_declares(statement))
                layer_add(layer, 0, statement->section, NULL, NULL);
        layer_free(&file);
    }
    assets_free(&files);
}

Layer config_file_read(const ConfigFile *file)
{
    Layer layer = stands_for_mod(file) ? layer_new(file->asset.path, file->origin)
                                       : read_asset(&file->asset, file->origin);
    if (!file->mod)
        return layer;
    string_copy(layer.mod.name, sizeof layer.mod.name, file->mod->name);
    string_copy(layer.mod.version, sizeof layer.mod.version, file->mod->manifest.version);
    if (file->origin == ORIGIN_MOD_OFF)
        add_declarations(file->mod->folder, &layer);
    else if (name_equal(path_file_name(layer.name), MANIFEST_FILE))
        layer_forget(&layer, MANIFEST_SECTION, NULL);
    return layer;
}
