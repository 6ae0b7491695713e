#include "platform/folders.h"

#include <string.h>

#include <SDL.h>

#include "core/os.h"

static bool holds_assets(const char *folder)
{
    char *marker = path_join(folder, "assets/data");
    const bool holds = file_exists(marker);
    free(marker);
    return holds;
}

// Where a path leads from the program's folder. Only its start may climb, by ../ for each level.
static char *from_program(const char *path)
{
    char *base = SDL_GetBasePath();
    char *with_slash = path_absolute(base ? base : "/");
    char *folder = path_folder(with_slash);
    for (; string_starts_with(path, "../"); path += strlen("../")) {
        char *above = path_folder(folder);
        free(folder);
        folder = above;
    }
    char *found = path[0] ? path_join(folder, path) : string_clone(folder);
    free(folder);
    free(with_slash);
    SDL_free(base);
    return found;
}

char *folders_game(const char *source_folder, Error *error)
{
    char *chosen = environment_value("GOLEMWOOD_DATA");
    Strings places = {0};
    ARRAY_PUSH(places, chosen ? chosen : from_program(INSTALLED_FOLDER));
    if (!chosen)
        ARRAY_PUSH(places, from_program("../../"));
    if (!chosen && source_folder[0])
        ARRAY_PUSH(places, string_clone(source_folder));
    char *folder = NULL;
    for (int i = 0; i < places.count && !folder; i++)
        folder = holds_assets(places.items[i]) ? string_clone(places.items[i]) : NULL;
    error_set(error,
              "the game's assets are not in %s. Unpack or install the whole game, and leave the "
              "program in its folder: start it by a shortcut or a link, not a copy. Or set "
              "GOLEMWOOD_DATA to the folder that holds assets/ and shaders/",
              places.items[0]);
    strings_free(&places);
    return folder;
}

// SDL_GetPrefPath would make the folder, and a headless run must leave nothing behind.
char *folders_user(void)
{
    char *data = folder_of_user_data();
    char *folder = path_join(data, "golemwood");
    free(data);
    return folder;
}
