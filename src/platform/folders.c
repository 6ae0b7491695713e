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

static char *above_program(void)
{
    char *base = SDL_GetBasePath();
    char *folder = string_clone(base ? base : "");
    SDL_free(base);
    // It ends with a slash, so the third cut leaves the folder two up.
    for (int cuts = 0; cuts < 3 && strrchr(folder, '/'); cuts++)
        *strrchr(folder, '/') = '\0';
    return folder;
}

char *folders_game(const char *source_folder, Error *error)
{
    const char *chosen = SDL_getenv("GOLEMWOOD_DATA");
    char *folder = chosen ? string_clone(chosen) : above_program();
    if (!chosen && !holds_assets(folder)) {
        free(folder);
        folder = string_clone(source_folder);
    }
    if (holds_assets(folder))
        return folder;
    error_set(error,
              "the game's assets are not in %s; set GOLEMWOOD_DATA to the folder that holds "
              "assets/ and shaders/",
              folder);
    free(folder);
    return NULL;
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
