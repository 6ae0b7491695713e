// Saving and loading by name.
#include "console/commands/commands.h"
#include "core/file_name.h"

// A save that is there already keeps its name, whatever that is.
static bool may_be_made(Call *call, const char *name, const char *path)
{
    Error error;
    if (path_has_folder(name) || file_exists(path) || file_name_check(name, &error))
        return true;
    char *other = file_name_mended(name);
    text_format(&call->error, "a save cannot be called \"%.80s\", as %s; try: save %.80s", name,
                error.message, other);
    free(other);
    return false;
}

// The full path, to be released with free(), or null.
static char *read_path(Call *call, bool to_write)
{
    Text name = {0};
    const bool read =
        call_rest(call, "SAVE", &name) && (name.length > 0 || call_misused(call, "SAVE is empty"));
    char *path = read ? saves_path(&call->game->saves, name.bytes) : NULL;
    if (path && to_write && !may_be_made(call, name.bytes, path)) {
        free(path);
        path = NULL;
    }
    text_free(&name);
    return path;
}

static bool run_save(Call *call)
{
    char *path = read_path(call, true);
    if (!path)
        return false;
    const bool replaces = file_exists(path);
    Text image = save_encode(call->world);
    Error error;
    const bool ok = saves_store(&call->game->saves, path, &image, &error) == STORE_DONE;
    if (ok)
        call_reply_file(call, replaces ? "saved, with the old one kept as a backup, in" : "saved",
                        path);
    text_free(&image);
    free(path);
    return ok || REFUSE(call, "%s", error.message);
}

static bool run_load(Call *call)
{
    char *path = read_path(call, false);
    if (!path)
        return false;
    Text warnings = {0};
    Error error;
    const bool ok = game_load(call->game, path, &warnings, &error);
    if (warnings.length > 0) {
        cJSON_AddStringToObject(call->json, "warnings", warnings.bytes);
        text_add(&call->warnings, warnings.bytes);
    }
    if (ok)
        call_reply_file(call, "loaded", path);
    text_free(&warnings);
    free(path);
    return ok || REFUSE(call, "%s", error.message);
}

static bool run_saves(Call *call)
{
    if (!call_done(call))
        return false;
    const SaveFolder *saves = &call->game->saves;
    Strings paths = saves_list(saves);
    cJSON *names = cJSON_AddArrayToObject(call->json, "saves");
    call_say(call, paths.count ? "in %s, newest first:" : "there are no saves in %s", saves->path);
    for (int i = 0; i < paths.count; i++) {
        char *name = saves_name(saves, paths.items[i]);
        cJSON_AddItemToArray(names, cJSON_CreateString(name));
        call_say(call, "  %s", name);
        free(name);
    }
    strings_free(&paths);
    return true;
}

const Command save_commands[] = {
    {"save", "SAVE", "Save the world under a name, or at a path if it has a /", run_save,
     COMPLETES_SAVES, POWER_FULL, RUNS_ON_NONE},
    {"load", "SAVE", "Go on from a save", run_load, COMPLETES_SAVES, POWER_FULL, RUNS_ON_NONE},
    {"saves", "", "List the saves", run_saves, COMPLETES_NOTHING, POWER_FULL, RUNS_ON_GUEST},
    {0},
};
