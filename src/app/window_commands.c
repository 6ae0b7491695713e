#include "app/window_commands.h"

#include <string.h>

#include "render/screenshot.h"

#define NEWS_TIME 3.0f

// A bare name goes in the screenshots folder, and anything with a slash is a path.
static char *screenshot_path(const Game *game, const char *name)
{
    Text path = {0};
    if (!strchr(name, '/'))
        text_format(&path, "%s/screenshots/", game->launch->user_folder);
    const char *ending = strrchr(name, '.');
    text_format(&path, "%s%s", name, ending && name_equal(ending, ".png") ? "" : ".png");
    char *absolute = path_absolute(path.bytes);
    text_free(&path);
    return absolute;
}

static char *first_free_path(const Game *game)
{
    for (int number = 1;; number++) {
        char name[32];
        SDL_snprintf(name, sizeof name, "golemwood-%03d", number);
        char *path = screenshot_path(game, name);
        if (!file_exists(path))
            return path;
        free(path);
    }
}

static bool capture(Game *game, const char *path, Error *error)
{
    game_draw(game, 0, 0);
    return screenshot_save(path, game->window.width, game->window.height, error);
}

void take_numbered_screenshot(Game *game)
{
    char *path = first_free_path(game);
    Error message;
    game->notices.seconds_left = 0;
    if (capture(game, path, &message))
        error_set(&message, "Saved %s", path);
    notices_tell(&game->notices, message.message, NEWS_TIME);
    free(path);
}

static bool run_screenshot(Call *call)
{
    Game *game = call->console->host;
    Text name = {0};
    if (!game)
        return REFUSE(call, "a screenshot needs a window; run without --headless");
    char *path = call_peek(call) && call_rest(call, "FILE", &name)
                     ? screenshot_path(game, name.bytes)
                     : first_free_path(game);
    Error error;
    const bool saved = capture(game, path, &error) || REFUSE(call, "%s", error.message);
    if (saved) {
        cJSON_AddStringToObject(call->json, "file", path);
        call_say(call, "saved %s", path);
    }
    text_free(&name);
    free(path);
    return saved;
}

const Command window_commands[] = {
    {"screenshot", "[FILE.png]",
     "Save a picture; a name without a / goes in the screenshots folder", run_screenshot,
     COMPLETES_NOTHING},
    {0},
};
