#include "config/assets.h"

#include <string.h>

#include "core/name.h"

const AssetType model_assets = {"model", "models", {".model", ".glb", ".gltf"}};
const AssetType sound_assets = {"sound", "sounds", {".wav", ".ogg"}};
const AssetType brain_assets = {"brain", "brains", {".brain"}};
const AssetType showcase_assets = {"showcase", "showcases", {".gw"}};
const AssetType *const asset_types[] = {&brain_assets, &model_assets, &sound_assets,
                                        &showcase_assets, NULL};

AssetFolders asset_folders_clone(const AssetFolders *folders)
{
    AssetFolders clone = {0};
    ARRAY_EACH (const AssetFolder, folder, *folders)
        ARRAY_PUSH(clone,
                   (AssetFolder){string_clone(folder->path), folder->is_mod, folder->is_off});
    return clone;
}

bool asset_folders_equal(const AssetFolders *a, const AssetFolders *b)
{
    bool same = a->count == b->count;
    for (int i = 0; same && i < a->count; i++)
        same = strcmp(a->items[i].path, b->items[i].path) == 0 &&
               a->items[i].is_off == b->items[i].is_off;
    return same;
}

void asset_folders_free(AssetFolders *folders)
{
    ARRAY_EACH (AssetFolder, folder, *folders)
        free(folder->path);
    ARRAY_FREE(*folders);
}

Asset asset_at(const AssetFolders *folders, const char *path)
{
    ARRAY_EACH (const AssetFolder, folder, *folders)
        if (folder->is_mod && path_is_under(path, folder->path))
            return (Asset){string_clone(path), string_clone(folder->path)};
    return (Asset){.path = string_clone(path)};
}

Asset asset_clone(const Asset *asset)
{
    return (Asset){string_clone_or_null(asset->path), string_clone_or_null(asset->fence)};
}

void asset_free(Asset *asset)
{
    free(asset->path);
    free(asset->fence);
    *asset = (Asset){0};
}

void assets_free(Assets *assets)
{
    ARRAY_EACH (Asset, asset, *assets)
        asset_free(asset);
    ARRAY_FREE(*assets);
}

// Takes over the path.
static Asset asset_in(const AssetFolder *folder, char *path)
{
    return (Asset){path, folder->is_mod ? string_clone(folder->path) : NULL};
}

// -1 if it has none of them.
static int suffix_index(const AssetType *type, const char *path)
{
    for (int i = 0; type->suffixes[i]; i++)
        if (path_has_suffix(path, type->suffixes[i]))
            return i;
    return -1;
}

bool asset_type_matches(const AssetType *type, const char *path)
{
    return suffix_index(type, path) >= 0;
}

// As a model is downloaded: fox/scene.gltf, beside its buffers and pictures.
static void list_bundle(const AssetFolder *folder, const AssetType *type, const char *bundle,
                        Assets *assets)
{
    Strings paths = folder_list(bundle, NULL);
    for (int i = 0; i < paths.count; i++)
        if (asset_type_matches(type, paths.items[i])) {
            ARRAY_PUSH(*assets, asset_in(folder, string_clone(paths.items[i])));
            break;
        }
    strings_free(&paths);
}

void assets_list(const AssetFolder *folder, const AssetType *type, Assets *assets)
{
    char *subfolder = folder->is_off ? NULL : folder_find(folder->path, type->subfolder);
    Strings paths = subfolder ? folder_list(subfolder, NULL) : (Strings){0};
    for (int i = 0; i < paths.count; i++)
        if (asset_type_matches(type, paths.items[i]))
            ARRAY_PUSH(*assets, asset_in(folder, string_clone(paths.items[i])));
        else if (type == &model_assets && file_is_folder(paths.items[i]))
            list_bundle(folder, type, paths.items[i], assets);
    strings_free(&paths);
    free(subfolder);
}

void asset_print_name(const Asset *asset, const AssetType *type, Text *name)
{
    const char *file = path_file_name(asset->path);
    char *parent = path_folder(asset->path);
    if (name_equal(path_file_name(parent), type->subfolder))
        text_add_bytes(name, file, (int)(strrchr(file, '.') - file));
    else
        text_add(name, path_file_name(parent));
    free(parent);
}

// Spares the listing of a large folder for a file that is spelt as its name is.
static bool find_exact(const AssetFolder *folder, const AssetType *type, const char *name,
                       Asset *asset)
{
    Text path = {0};
    text_format(&path, "%s/%s/%s%s", folder->path, type->subfolder, name, type->suffixes[0]);
    const bool found = !folder->is_off && file_is_ordinary(path.bytes);
    if (found)
        *asset = asset_in(folder, path.bytes);
    else
        text_free(&path);
    return found;
}

static bool find_listed(const AssetFolder *folder, const AssetType *type, Suggestion *suggestion,
                        Asset *asset)
{
    Assets listed = {0};
    const Asset *best = NULL;
    assets_list(folder, type, &listed);
    ARRAY_EACH (const Asset, candidate, listed) {
        Text name = {0};
        asset_print_name(candidate, type, &name);
        suggestion_offer(suggestion, text_string(&name));
        if (name_equal(text_string(&name), suggestion->typed) &&
            (!best || suffix_index(type, candidate->path) < suffix_index(type, best->path)))
            best = candidate;
        text_free(&name);
    }
    if (best)
        *asset = asset_clone(best);
    assets_free(&listed);
    return best != NULL;
}

bool assets_find(const AssetFolders *folders, const AssetType *type, const char *name, Asset *asset,
                 Error *error)
{
    Suggestion suggestion = {.typed = name};
    *asset = (Asset){0};
    if (!name_store((char[NAME_SIZE]){0}, name))
        return FAIL(error, "\"%.60s\" cannot name a %s", name, type->noun);
    for (int i = folders->count - 1; i >= 0; i--)
        if (find_exact(&folders->items[i], type, name, asset) ||
            find_listed(&folders->items[i], type, &suggestion, asset))
            return true;
    if (suggestion.hint[0])
        return FAIL(error, "there is no %s %s%s", type->noun, name, suggestion.hint);
    Text files = {0};
    for (int i = 0; type->suffixes[i]; i++) {
        text_separate(&files, type->suffixes[i + 1] ? ", " : " or ");
        text_format(&files, "%s%s", name, type->suffixes[i]);
    }
    error_set(error, "there is no %s %s; put %s in %s/, in a mod or beside config.ini", type->noun,
              name, files.bytes, type->subfolder);
    text_free(&files);
    return false;
}

bool assets_find_even_off(const AssetFolders *folders, const AssetType *type, const char *name,
                          Asset *asset, Error *error)
{
    bool found = assets_find(folders, type, name, asset, error);
    ARRAY_EACH (const AssetFolder, folder, *folders)
        if (!found && folder->is_off)
            found = find_listed(&(AssetFolder){.path = folder->path, .is_mod = true}, type,
                                &(Suggestion){.typed = name}, asset);
    return found;
}

bool assets_have(const AssetFolders *folders, const AssetType *type, const char *name, Error *error)
{
    Asset asset;
    const bool found = assets_find(folders, type, name, &asset, error);
    asset_free(&asset);
    return found;
}

void assets_list_interface(const AssetFolder *folder, const char *file_name, Assets *assets)
{
    char *home =
        folder->is_mod ? folder_find(folder->path, "interface") : string_clone(folder->path);
    char *path = home && !folder->is_off ? folder_find(home, file_name) : NULL;
    if (path)
        ARRAY_PUSH(*assets, asset_in(folder, path));
    free(home);
}

Assets assets_of_interface(const AssetFolders *folders, const char *file_name)
{
    Assets assets = {0};
    ARRAY_EACH (const AssetFolder, folder, *folders)
        assets_list_interface(folder, file_name, &assets);
    return assets;
}

bool asset_may_open(const Asset *asset, Error *error)
{
    if (asset->fence && !path_is_within(asset->path, asset->fence))
        return FAIL(error, "it is a link that leads out of its mod's folder; put the file itself "
                           "there");
    return file_is_ordinary(asset->path) || !file_exists(asset->path) ||
           FAIL(error, "this is not an ordinary file");
}

char *asset_reach(const Asset *asset, const char *relative, Error *error)
{
    char *beside = path_folder(asset->path);
    char *path = path_join(beside, relative);
    const bool stays = relative[0] != '/' && relative[0] != '\\' && !strchr(relative, ':') &&
                       path_is_within(path, asset->fence ? asset->fence : beside);
    free(beside);
    if (stays)
        return path;
    free(path);
    error_set(error, "\"%.200s\" lies outside %s folder; put the file beside this one", relative,
              asset->fence ? "its mod's" : "its own");
    return NULL;
}
