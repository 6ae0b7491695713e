#include "platform/folders.h"

#include <string.h>

#include <SDL.h>

#include "core/os.h"

static const char folder_name[] = "golemwood";

static bool holds_assets(const char *folder)
{
    char *marker = path_join(folder, "assets/data");
    const bool holds = file_exists(marker);
    free(marker);
    return holds;
}

// What lies so many folders above the program's own.
static char *above_program(int levels, const char *name)
{
    char *base = SDL_GetBasePath();
    char *folder = string_clone(base ? base : "");
    SDL_free(base);
    for (int cuts = 0; cuts <= levels && strrchr(folder, '/'); cuts++) // it ends with a slash
        *strrchr(folder, '/') = '\0';
    Text path = {0};
    text_format(&path, "%s%s", folder, name);
    if (path.length == 0)
        text_add(&path, "/"); // and not the working folder
    free(folder);
    return path.bytes;
}

char *folders_game(const char *source_folder, Error *error)
{
    const char *chosen = SDL_getenv("GOLEMWOOD_DATA");
    Strings places = {0};
    ARRAY_PUSH(places, chosen ? string_clone(chosen) : above_program(1, "/share/golemwood"));
    if (!chosen) {
        ARRAY_PUSH(places, above_program(2, ""));
        ARRAY_PUSH(places, string_clone(source_folder));
    }
    char *folder = NULL;
    for (int i = 0; i < places.count && !folder; i++)
        folder = holds_assets(places.items[i]) ? string_clone(places.items[i]) : NULL;
    error_set(error,
              "the game's assets are not in %s; install it again, or set GOLEMWOOD_DATA to the "
              "folder that holds assets/ and shaders/",
              places.items[0]);
    strings_free(&places);
    return folder;
}

// SDL_GetPrefPath makes the folder, and a headless run must leave nothing behind. So where the rule
// is known, it is followed here.
char *folders_user(void)
{
#ifdef __linux__
    const char *data_home = SDL_getenv("XDG_DATA_HOME");
    const char *home = SDL_getenv("HOME");
    if (data_home && data_home[0])
        return path_join(data_home, folder_name);
    char *share = path_join(home ? home : ".", ".local/share");
    char *folder = path_join(share, folder_name);
    free(share);
#else
    char *preferred = SDL_GetPrefPath(NULL, folder_name);
    char *folder = string_clone(preferred ? preferred : ".");
    SDL_free(preferred);
#endif
    return folder;
}
